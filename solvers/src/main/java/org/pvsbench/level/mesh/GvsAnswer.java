package org.pvsbench.level.mesh;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.ViewCell;

/**
 * Reads the output of GVS++. Each view cell has two lines: {@code centre;halfSize;right;up;normal;} with each as
 * {@code x,y,z}, and then {@code id;id;…;}.
 */
public final class GvsAnswer {
    private static final Pattern CELL = Pattern.compile("(?:[^,;\\s]+,[^,;\\s]+,[^,;\\s]+;){5}");
    private static final int LONGEST_CELL_LINE = 512;

    /** GVS++ prints six digits. */
    private static final double ROUNDING = 2e-5;

    private final Path file;
    private final Mesh mesh;
    private final List<Row> rows = new ArrayList<>();

    private GvsAnswer(Path file, Mesh mesh) {
        this.file = file;
        this.mesh = mesh;
    }

    /** Whether the file begins as the output of GVS++ does. */
    public static boolean isOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return CELL.matcher(new String(in.readNBytes(LONGEST_CELL_LINE), StandardCharsets.ISO_8859_1))
                    .lookingAt();
        }
    }

    /** Refuses an answer for other view cells. */
    public static VisibilityMatrix read(Path file, Mesh mesh) throws IOException {
        GvsAnswer answer = new GvsAnswer(file, mesh);
        try (BufferedReader in = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (!line.isBlank()) {
                    answer.add(
                            line.strip(),
                            Objects.requireNonNullElse(in.readLine(), "-").strip());
                }
            }
        }
        if (answer.rows.size() < mesh.cells().size()) {
            throw answer.fault("is missing, and the scene has " + mesh.cells().size());
        }
        return VisibilityMatrix.of(
                MatrixShape.of(mesh.cells().size(), mesh.triangles().count()), answer.rows::get);
    }

    private void add(String cell, String triangles) {
        if (rows.size() == mesh.cells().size()) {
            throw fault("is one more than the scene has");
        }
        if (!triangles.isEmpty() && !triangles.endsWith(";")) {
            throw fault("has a list of triangles that is cut short");
        }
        try {
            checkCell(cell);
            rows.add(row(triangles));
        } catch (NumberFormatException e) {
            throw fault("has something that is not a number");
        }
    }

    private void checkCell(String line) {
        if (!CELL.matcher(line).matches()) {
            throw fault("does not begin with a line of five vectors");
        }
        double[] numbers = Pattern.compile("[,;]")
                .splitAsStream(line)
                .mapToDouble(Double::parseDouble)
                .toArray();
        Vector3d center = vector(numbers, 0);
        Vector3d half = vector(numbers, 1);
        Matrix3d axes = new Matrix3d(vector(numbers, 2), vector(numbers, 3), vector(numbers, 4));
        Vector3d corner = axes.transform(new Vector3d(half)).negate().add(center);
        ViewCell theirs = CellShapes.turned(corner, new Vector3d(half).mul(2), axes);
        if (!CellShapes.agree(theirs, mesh.cells().get(rows.size()), ROUNDING * (center.length() + half.length()))) {
            throw fault("is not the scene's; give the scenes.txt that GVS++ read as --cells");
        }
    }

    private static Vector3d vector(double[] numbers, int index) {
        return new Vector3d(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
    }

    private Row row(String line) {
        BitSet seen = new BitSet();
        for (int start = 0; start < line.length(); start = line.indexOf(';', start) + 1) {
            int triangle = Integer.parseInt(line, start, line.indexOf(';', start), 10);
            if (triangle < 0 || triangle >= mesh.triangles().count()) {
                throw fault("sees triangle " + triangle + ", and the mesh has "
                        + mesh.triangles().count());
            }
            seen.set(triangle);
        }
        return Row.of(seen);
    }

    private BadInputException fault(String cause) {
        return new BadInputException(
                file + ", line " + (2 * rows.size() + 1) + ": view cell " + rows.size() + " " + cause);
    }
}
