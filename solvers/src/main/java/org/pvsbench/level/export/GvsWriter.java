package org.pvsbench.level.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.mesh.CellShapes;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.ViewCell;

/** Writes a mesh as GVS++ reads it: a {@code scenes.txt} with the view cells, and an OBJ with normals under {@code models}. */
public final class GvsWriter {
    /** The share of a cell's size by which it may differ from the box that is written. GVS++ reads floats. */
    private static final double ROUNDING = 1e-7;

    private GvsWriter() {}

    /** Where the triangles go, for this {@code scenes.txt}. */
    public static Path modelBeside(Scene scene, Path scenesFile) {
        return scenesFile.resolveSibling(modelPath(scene));
    }

    /** What the settings of GVS++ must call the scene. It is looked for anywhere in a line, so it is no number. */
    public static String nameOf(Scene scene) {
        return stem(scene).toUpperCase(Locale.ROOT).replaceFirst("^(?![A-Z])", "S");
    }

    private static String modelPath(Scene scene) {
        return "models/" + stem(scene) + ".obj";
    }

    private static String stem(Scene scene) {
        return scene.name().replaceAll("[^A-Za-z0-9_-]", "_");
    }

    public static void write(Scene scene, Path scenesFile) throws IOException {
        Mesh mesh = scene.requireMesh();
        StringBuilder text = new StringBuilder(nameOf(scene) + " " + modelPath(scene) + "\n");
        for (int viewer = 0; viewer < mesh.cells().size(); viewer++) {
            String fault = scene.name() + ": GVS++ knows only boxes that are turned about x and then y, and view cell "
                    + viewer + " is not one";
            text.append(linesOf(mesh.cells().get(viewer)).orElseThrow(() -> new BadInputException(fault)));
        }
        int[] all = IntStream.range(0, mesh.triangles().count()).toArray();
        MeshWriter.write(mesh.triangles(), all, modelBeside(scene, scenesFile));
        // GVS++ takes a cell only when it has read one more line.
        WholeFile.writeText(scenesFile, text + "\n");
    }

    /** The box's first axis is level, and is along one of the cell's edges or square to one. So is its second. */
    private static Optional<String> linesOf(ViewCell cell) {
        List<Vector3dc> rights = new ArrayList<>(List.of(new Vector3d(1, 0, 0)));
        List<Vector3dc> ups = new ArrayList<>(List.of(new Vector3d(0, 1, 0)));
        for (int axis = 0; axis < 3; axis++) {
            rights.addAll(List.of(cell.edge(axis), cell.edge(axis).cross(0, 1, 0)));
            ups.add(cell.edge(axis));
        }
        return rights.stream()
                .map(right -> StrictMath.atan2(-right.z(), right.x()))
                .flatMap(aboutY -> ups.stream().map(up -> {
                    double ahead = up.dot(StrictMath.sin(aboutY), 0, StrictMath.cos(aboutY));
                    return new Vector3d(Math.toDegrees(StrictMath.atan2(ahead, up.y())), Math.toDegrees(aboutY), 0);
                }))
                .flatMap(turn -> linesOf(cell, turn).stream())
                .findFirst();
    }

    /** Nothing, unless the cell is a box when it is turned back by these degrees. */
    private static Optional<String> linesOf(ViewCell cell, Vector3dc turn) {
        Matrix3d rotation = CellShapes.rotation(turn.x(), turn.y(), 0);
        Box box = Box.around(cell.corners().stream()
                .map(corner -> rotation.transformTranspose(corner, new Vector3d()))
                .toList());
        ViewCell written = CellShapes.turned(rotation.transform(box.min()), box.size(), rotation);
        return CellShapes.agree(written, cell, ROUNDING * box.size().length())
                ? Optional.of(MeshWriter.exactly(written.corners().get(0)) + "\n" + MeshWriter.exactly(box.size())
                        + "\n" + MeshWriter.exactly(turn) + "\n")
                : Optional.empty();
    }
}
