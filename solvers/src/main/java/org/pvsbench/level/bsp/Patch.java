package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;

/**
 * A curved surface: quadratic Bézier pieces of 3 × 3 control points, which share their borders.
 *
 * @param controls row after row, each of {@code width} points
 */
record Patch(int width, int height, List<Vector3d> controls) {
    /** Steps along each side of a piece. A quarter circle then strays from its curve by 2% of its radius. */
    private static final int STEPS = 4;

    static long triangleCount(int width, int height) {
        return 2L * steps(width) * steps(height);
    }

    /** The front is the side to which along-a-row × down-a-column points. */
    List<Winding> triangles() {
        List<Winding> triangles = new ArrayList<>();
        List<Vector3d> above = row(0);
        for (int down = 1; down <= steps(height); down++) {
            List<Vector3d> below = row(down);
            for (int across = 1; across <= steps(width); across++) {
                triangles.add(Winding.of(List.of(above.get(across - 1), above.get(across), below.get(across - 1))));
                triangles.add(Winding.of(List.of(above.get(across), below.get(across), below.get(across - 1))));
            }
            above = below;
        }
        return triangles;
    }

    private List<Vector3d> row(int down) {
        List<Vector3d> curve = new ArrayList<>(width);
        for (int column = 0; column < width; column++) {
            curve.add(pointOn(controls, column, width, height, down));
        }
        List<Vector3d> points = new ArrayList<>();
        for (int across = 0; across <= steps(width); across++) {
            points.add(pointOn(curve, 0, 1, width, across));
        }
        return points;
    }

    /** A step along the curve whose {@code count} control points lie {@code stride} apart from {@code start}. */
    private static Vector3d pointOn(List<Vector3d> points, int start, int stride, int count, int step) {
        int piece = Math.min(step, steps(count) - 1) / STEPS;
        double t = (double) (step - piece * STEPS) / STEPS;
        int first = start + 2 * piece * stride;
        Vector3d near = points.get(first).lerp(points.get(first + stride), t, new Vector3d());
        Vector3d far = points.get(first + stride).lerp(points.get(first + 2 * stride), t, new Vector3d());
        return near.lerp(far, t);
    }

    private static int steps(int controlCount) {
        return (controlCount - 1) / 2 * STEPS;
    }
}
