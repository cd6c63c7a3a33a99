package org.pvsbench.contract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

/** Small meshes whose answers can be seen by eye. The cell lies before x = 0, and looks at walls across the x axis. */
final class KnownMesh {
    private static final ViewCell CELL = ViewCell.of(new Box(-1, -0.5, -0.5, 0, 0.5, 0.5));
    private static final double HOLE = 0.0005;

    private final List<double[]> triangles = new ArrayList<>();

    private KnownMesh() {}

    static List<KnownScene> all() {
        KnownMesh backFace = target(0).wall(5, 3, -3, -3, 3);
        return List.of(
                target(0).wall(4, -3, 0.05, -3, 3).wall(5, -0.05, 3, -3, 3).seeing("fused walls", 1, 2, 3, 4),
                target(0)
                        .wall(5, -3, -HOLE, -3, 3)
                        .wall(5, HOLE, 3, -3, 3)
                        .wall(5.01, -3, 3, -3, -HOLE)
                        .wall(5.01, -3, 3, HOLE, 3)
                        .seeing("pinhole", 0, 1, 2, 3, 4, 5, 6, 7, 8),
                target(0)
                        .wall(5, -3, 0, -3, 3)
                        .wall(5, 0, 3, -3, 0)
                        .wall(5, 0, 3, 0, 3)
                        .seeing("seam", 1, 2, 3, 4, 5, 6),
                target(2).wall(5, -4, 4, -4, 0).wall(5, -4, 0, 0, 4).seeing("notch", 0, 1, 2, 3, 4),
                backFace.seeing("back face", 1, 2),
                backFace.seeing("blocking back face", BackFaces.BLOCK, List.of(CELL), List.of(Row.EMPTY)),
                backFace.seeing("culled back face", BackFaces.CULL, List.of(CELL), List.of(Row.of(0))),
                ties(),
                oddCells());
    }

    /** A repeated triangle, one with no area, a decal in its plane, and one just behind. */
    private static KnownScene ties() {
        return new KnownMesh()
                .peak(5, 0, 1)
                .add(5, 0, 0, 5, 1, 1, 5, 2, 2)
                .peak(5, 0, 1)
                .peak(5, 0, 0.2)
                .peak(5.001, 0, 0.1)
                .seeing("ties", 0, 2, 3);
    }

    /** Cells that look one way, that are flat, that are a point, and that hold the wall. */
    private static KnownScene oddCells() {
        Frustum backwards = new Frustum(new Vector3d(-1, 0, 0), new Vector3d(0, 0, 1), 1, 0.5);
        return target(0)
                .wall(5, -3, 3, -3, 3)
                .peak(-4, 0, 1)
                .seeing(
                        "odd cells",
                        BackFaces.TWO_SIDED,
                        List.of(
                                CELL.withFrustum(backwards),
                                ViewCell.of(new Box(-1, -0.5, 0, 0, 0.5, 0)),
                                ViewCell.of(new Box(7, 0, 0, 7, 0, 0)),
                                ViewCell.of(new Box(4, -0.5, -0.5, 6, 0.5, 0.5))),
                        List.of(Row.of(3), Row.of(1, 2, 3), Row.of(0, 1, 2), Row.of(0, 1, 2, 3)));
    }

    private static KnownMesh target(double middle) {
        return new KnownMesh().peak(10, middle, 0.1);
    }

    /** A triangle that faces the cell, round the point whose y and z are {@code middle}. */
    private KnownMesh peak(double x, double middle, double reach) {
        double low = middle - reach;
        double high = middle + reach;
        return add(x, low, low, x, middle, high, x, high, low);
    }

    /** Two triangles, which face the cell if both ranges rise. */
    private KnownMesh wall(double x, double fromY, double toY, double fromZ, double toZ) {
        return add(x, fromY, fromZ, x, fromY, toZ, x, toY, toZ).add(x, fromY, fromZ, x, toY, toZ, x, toY, fromZ);
    }

    private KnownMesh add(double... corners) {
        triangles.add(corners);
        return this;
    }

    private KnownScene seeing(String name, int... visible) {
        return seeing(name, BackFaces.TWO_SIDED, List.of(CELL), List.of(Row.of(visible)));
    }

    private KnownScene seeing(String name, BackFaces backFaces, List<ViewCell> cells, List<Row> visible) {
        Triangles soup = new Triangles(
                triangles.stream().flatMapToDouble(Arrays::stream).toArray(),
                IntStream.range(0, 3 * triangles.size()).toArray(),
                new int[triangles.size()],
                List.of(name));
        Scene scene = Scene.ofMesh(name, new Mesh(soup, cells, backFaces), Map.of(), List.of());
        VisibilityMatrix truth = VisibilityMatrix.of(scene.shape(), visible::get);
        return new KnownScene(scene, truth, truth);
    }
}
