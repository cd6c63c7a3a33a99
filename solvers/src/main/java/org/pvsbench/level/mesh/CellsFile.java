package org.pvsbench.level.mesh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.io.Spelling;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.ViewCell;

/** Reads a {@code .cells} file, in which each line is a shape, and may end with the directions that it looks in. */
final class CellsFile {
    private static final List<String> SHAPES = List.of("box", "turned-box", "rectangle", "grid", "path");
    private static final List<String> VIEW_WORDS = List.of("look", "up", "fov");
    private static final double DEFAULT_FIELD_OF_VIEW = 90;

    /** The sine of the angle below which two directions count as one. */
    private static final double PARALLEL = 1e-9;

    /** So that a path three cells long has three cells in any unit. */
    private static final double ROUNDING = 1e-9;

    private final TextLines lines;
    private final Supplier<Vector3dc> upOfMesh;
    private final List<ViewCell> cells = new ArrayList<>();

    /** For each cell of the present line, if that is a path: the way that the path runs there. */
    private final List<Vector3dc> headings = new ArrayList<>();

    private CellsFile(TextLines lines, Supplier<Vector3dc> upOfMesh) {
        this.lines = lines;
        this.upOfMesh = upOfMesh;
    }

    /** Reads from the present line on. */
    static List<ViewCell> read(TextLines lines, Supplier<Vector3dc> upOfMesh) throws IOException {
        CellsFile reader = new CellsFile(lines, upOfMesh);
        do {
            if (lines.hasWord()) {
                reader.readLine();
            }
        } while (lines.advance());
        return reader.cells;
    }

    private void readLine() {
        int first = cells.size();
        headings.clear();
        String shape = lines.word().toLowerCase(Locale.ROOT);
        switch (shape) {
            case "box" -> cells.add(ViewCell.of(box()));
            case "turned-box" -> cells.add(turnedBox());
            case "rectangle" -> cells.add(rectangle());
            case "grid" -> addGrid();
            case "path" -> addPath();
            default -> throw lines.fault(Spelling.unknown("shape", TextLines.printable(shape), SHAPES));
        }
        if (lines.take("look")) {
            readView(first);
        }
        if (lines.hasWord()) {
            throw lines.fault(TextLines.quoted(lines.word()) + " is more than a " + shape
                    + " takes; only 'look X Y Z [up X Y Z] [fov DEGREES [DEGREES]]' may follow");
        }
    }

    private Vector3d point() {
        return new Vector3d(lines.coordinate(), lines.coordinate(), lines.coordinate());
    }

    private Box box() {
        return Box.around(List.of(point(), point()));
    }

    private ViewCell turnedBox() {
        Vector3d center = point();
        Vector3d size = point();
        if (size.x < 0 || size.y < 0 || size.z < 0) {
            throw lines.fault("a turned box has a centre, a size and three angles, and its size cannot be negative");
        }
        Matrix3d rotation = CellShapes.rotation(lines.coordinate(), lines.coordinate(), lines.coordinate());
        return CellShapes.turned(
                rotation.transform(new Vector3d(size).mul(-0.5)).add(center), size, rotation);
    }

    private ViewCell rectangle() {
        Vector3d corner = point();
        return CellShapes.spanned(corner, point().sub(corner), point().sub(corner), new Vector3d());
    }

    private void addGrid() {
        Box region = box();
        Vector3d counts = point();
        if (!counts.equals(new Vector3d(counts).floor().max(new Vector3d(1)))) {
            throw lines.fault("a grid ends with the number of cells along x, y and z, each a whole number from 1");
        }
        makeRoom(counts.x * counts.y * counts.z);
        cells.addAll(CellShapes.grid(region, (int) counts.x, (int) counts.y, (int) counts.z));
    }

    private void addPath() {
        double size = lines.coordinate();
        if (size <= 0) {
            throw lines.fault("a path begins with the size of its cells, which must be above 0");
        }
        Vector3d from = point();
        int first = cells.size();
        while (lines.hasWord() && VIEW_WORDS.stream().noneMatch(lines::isAt)) {
            Vector3d to = point();
            double steps = Math.ceil(from.distance(to) / size * (1 - ROUNDING));
            makeRoom(steps);
            for (int step = 0; step < steps; step++) {
                Vector3d center = new Vector3d(from).lerp(to, (step + 0.5) / steps);
                cells.add(ViewCell.of(Box.around(List.of(center)).grown(size / 2)));
                headings.add(new Vector3d(to).sub(from));
            }
            from = to;
        }
        if (cells.size() == first) {
            throw lines.fault("a path needs at least two different points");
        }
    }

    private void makeRoom(double count) {
        if (cells.size() + count > SizeLimits.MAX_CELLS) {
            throw lines.fault(String.format(Locale.ROOT, "that is over %,d cells, the limit", SizeLimits.MAX_CELLS));
        }
    }

    private void readView(int first) {
        Optional<Vector3dc> look = lines.take("ahead") ? Optional.empty() : Optional.of(point());
        if (look.isEmpty() && headings.isEmpty()) {
            throw lines.fault("only a path can look ahead; give the direction as X Y Z");
        }
        Optional<Vector3dc> given = up();
        boolean hasField = lines.take("fov");
        double width = hasField ? lines.number() : DEFAULT_FIELD_OF_VIEW;
        double height = hasField && lines.hasWord() && !lines.isAt("up") ? lines.number() : width;
        Vector3dc up = given.or(this::up).orElseGet(upOfMesh);
        for (int cell = first; cell < cells.size(); cell++) {
            Vector3dc forward = look.isPresent() ? look.get() : headings.get(cell - first);
            cells.set(cell, cells.get(cell).withFrustum(frustum(forward, up, width, height)));
        }
    }

    private Optional<Vector3dc> up() {
        return lines.take("up") ? Optional.of(point()) : Optional.empty();
    }

    private Frustum frustum(Vector3dc look, Vector3dc up, double width, double height) {
        if (Math.min(width, height) <= 0 || Math.max(width, height) >= 180) {
            throw lines.fault("a field of view is in degrees, above 0 and below 180");
        }
        Vector3d right = new Vector3d(look).cross(up);
        if (right.length() <= PARALLEL * look.length() * up.length()) {
            throw lines.fault("the cell needs a direction to look in, and an 'up X Y Z' that differs from it");
        }
        return new Frustum(
                new Vector3d(look).normalize(), right.cross(look).normalize(), halfTangent(width), halfTangent(height));
    }

    private static double halfTangent(double degrees) {
        return StrictMath.tan(Math.toRadians(degrees / 2));
    }
}
