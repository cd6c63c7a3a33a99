package org.pvsbench.raster;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.ScratchPolygon;
import org.pvsbench.geometry.Winding;

/**
 * The pixels whose centres one polygon covers: in each row from {@code bottom} up to {@code top}, those from {@code
 * left[row]} up to {@code right[row]}. Upper ends are left out, so two polygons never share a pixel along an edge.
 *
 * <p>Depth is kept as <i>nearness</i>, one over the distance along the view, which is linear across the picture. The
 * polygon is cut by the view's four sides alone. They meet in the eye, so no near plane is needed, and none can leak.
 */
final class Spans {
    final int[] left;
    final int[] right;
    int bottom;
    int top;
    private double nearnessAtOrigin;
    private double nearnessPerRow;
    private double nearnessPerColumn;
    private final int resolution;
    private final ScratchPolygon outline = new ScratchPolygon();
    private final Vector3d normal = new Vector3d();

    Spans(int resolution) {
        this.resolution = resolution;
        left = new int[resolution];
        right = new int[resolution];
    }

    /** Returns false if the polygon faces away or covers no row. */
    boolean cover(Winding polygon, Plane plane, View view) {
        double eyeHeight = plane.distance(view.eye());
        if (!(eyeHeight > 0) || !loadVisiblePart(polygon, view) || !traceEdges(view.isMirrored())) {
            return false;
        }
        double half = resolution / 2.0;
        nearnessPerColumn = -along(plane, view.right()) / (eyeHeight * half);
        nearnessPerRow = -along(plane, view.up()) / (eyeHeight * half);
        nearnessAtOrigin =
                -along(plane, view.forward()) / eyeHeight + (0.5 - half) * (nearnessPerColumn + nearnessPerRow);
        return true;
    }

    /** The same for a triangle in the view's own coordinates. Its back is covered only if {@code bothSides}. */
    boolean cover(Vector3dc a, Vector3dc b, Vector3dc c, boolean bothSides) {
        b.sub(a, normal).cross(c.x() - a.x(), c.y() - a.y(), c.z() - a.z());
        double turn = normal.dot(a);
        if (turn == 0 || (turn < 0 && !bothSides)) {
            return false;
        }
        outline.resize(3);
        outline.set(0, a.x(), a.y(), a.z());
        outline.set(1, b.x(), b.y(), b.z());
        outline.set(2, c.x(), c.y(), c.z());
        if (!clipToView() || !traceEdges(turn < 0)) {
            return false;
        }
        double half = resolution / 2.0;
        nearnessPerColumn = normal.x / (turn * half);
        nearnessPerRow = normal.y / (turn * half);
        nearnessAtOrigin = normal.z / turn + (0.5 - half) * (nearnessPerColumn + nearnessPerRow);
        return true;
    }

    /** Covers a rectangle that faces the eye, given by the slopes of its sides. Returns false if it has no pixel. */
    boolean coverRectangle(double leftSlope, double rightSlope, double lowSlope, double highSlope, double nearness) {
        bottom = firstPixelFrom(project(lowSlope, 1));
        top = firstPixelFrom(project(highSlope, 1));
        int from = firstPixelFrom(project(leftSlope, 1));
        int to = firstPixelFrom(project(rightSlope, 1));
        if (from >= to || bottom >= top) {
            return false;
        }
        Arrays.fill(left, bottom, top, from);
        Arrays.fill(right, bottom, top, to);
        nearnessPerColumn = 0;
        nearnessPerRow = 0;
        nearnessAtOrigin = nearness;
        return true;
    }

    /** Pixel {@code left[row] + i} has the nearness {@code i * nearnessStep() + nearnessAtLeft(row)}, in floats. */
    float nearnessAtLeft(int row) {
        return (float) (nearnessAtOrigin + row * nearnessPerRow + left[row] * nearnessPerColumn);
    }

    float nearnessStep() {
        return (float) nearnessPerColumn;
    }

    int pixelCount() {
        int count = 0;
        for (int row = bottom; row < top; row++) {
            count += Math.max(0, right[row] - left[row]);
        }
        return count;
    }

    private boolean loadVisiblePart(Winding polygon, View view) {
        Vector3dc eye = view.eye();
        outline.resize(polygon.size());
        for (int i = 0; i < polygon.size(); i++) {
            double x = polygon.x(i) - eye.x();
            double y = polygon.y(i) - eye.y();
            double z = polygon.z(i) - eye.z();
            outline.set(
                    i,
                    view.right().dot(x, y, z),
                    view.up().dot(x, y, z),
                    view.forward().dot(x, y, z));
        }
        return clipToView();
    }

    private boolean clipToView() {
        return outline.clip(1, 0, 1, 0)
                && outline.clip(-1, 0, 1, 0)
                && outline.clip(0, 1, 1, 0)
                && outline.clip(0, -1, 1, 0);
    }

    /** Edges that rise are on one side of a convex polygon and those that fall on the other. */
    private boolean traceEdges(boolean mirrored) {
        bottom = resolution;
        top = 0;
        int last = outline.size() - 1;
        double fromX = project(outline.x(last), outline.z(last));
        double fromY = project(outline.y(last), outline.z(last));
        for (int i = 0; i <= last; i++) {
            double toX = project(outline.x(i), outline.z(i));
            double toY = project(outline.y(i), outline.z(i));
            if (toY > fromY) {
                trace(fromX, fromY, toX, toY, mirrored ? left : right);
            } else {
                trace(toX, toY, fromX, fromY, mirrored ? right : left);
            }
            fromX = toX;
            fromY = toY;
        }
        return bottom < top;
    }

    /** Always upwards, so that both polygons at an edge get the same columns. */
    private void trace(double lowX, double lowY, double highX, double highY, int[] columns) {
        int from = firstPixelFrom(lowY);
        int to = firstPixelFrom(highY);
        if (from >= to) {
            return;
        }
        double slope = (highX - lowX) / (highY - lowY);
        for (int row = from; row < to; row++) {
            columns[row] = firstPixelFrom(lowX + (row - lowY) * slope);
        }
        bottom = Math.min(bottom, from);
        top = Math.max(top, to);
    }

    /** To a scale on which pixel centres are the whole numbers. */
    private double project(double sideways, double ahead) {
        return (sideways / ahead + 1) * (resolution / 2.0) - 0.5;
    }

    private int firstPixelFrom(double position) {
        return Math.max(0, Math.min(resolution, (int) Math.ceil(position)));
    }

    private static double along(Plane plane, Vector3dc axis) {
        return axis.dot(plane.nx(), plane.ny(), plane.nz());
    }
}
