package org.pvsbench.raster;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/**
 * A square picture that holds, for each pixel, the id and depth of the nearest polygon drawn. Polygons are seen from
 * the front only. Pixel (0, 0) is at the lower left. Each thread needs its own.
 */
public final class Canvas {
    /** The id where nothing was drawn. */
    public static final int NOTHING = -1;

    private final int resolution;
    private final int stride;
    private final int[] nearness;
    private final int[] ids;
    private final Spans spans;
    private final SpanKernel kernel;
    private View view = View.cube(new Vector3d()).get(0);

    /** Looks at one pixel, and tells whether the search is over. */
    @FunctionalInterface
    public interface PixelTest {
        boolean accepts(int x, int y);
    }

    /** Is given the pixels of a row from {@code fromX} up to {@code toX}, which all have one id. */
    @FunctionalInterface
    public interface RunVisitor {
        void visit(int id, int fromX, int toX, int y);
    }

    public Canvas(int resolution) {
        this(resolution, SpanKernel.fastest());
    }

    Canvas(int resolution, SpanKernel kernel) {
        this.resolution = resolution;
        this.kernel = kernel;
        stride = resolution + SpanKernel.PADDING;
        nearness = new int[stride * resolution];
        ids = new int[stride * resolution];
        spans = new Spans(resolution);
    }

    public int resolution() {
        return resolution;
    }

    /** Starts an empty picture. */
    public void begin(View view) {
        this.view = view;
        clear();
    }

    /** Starts an empty picture, for triangles that are given in the view's own coordinates. */
    public void clear() {
        Arrays.fill(nearness, 0);
        Arrays.fill(ids, NOTHING);
    }

    /** Returns the number of pixels that the polygon covers, hidden ones too. */
    public int draw(Winding polygon, int id) {
        return draw(polygon, polygon.plane(), id);
    }

    /** Allocates nothing, for a caller who keeps the polygon's plane. */
    public int draw(Winding polygon, Plane plane, int id) {
        if (!spans.cover(polygon, plane, view)) {
            return 0;
        }
        kernel.fill(spans, id, nearness, ids, stride);
        return spans.pixelCount();
    }

    /**
     * Draws a triangle given in the view's own coordinates: x to the right, y up and z ahead, with the picture's edges
     * where x or y is as large as z. Its front shows its corners counter-clockwise.
     */
    public void drawTriangle(Vector3dc a, Vector3dc b, Vector3dc c, boolean bothSides, int id) {
        if (spans.cover(a, b, c, bothSides)) {
            kernel.fill(spans, id, nearness, ids, stride);
        }
    }

    /** Whether anything inside a box, in the view's own coordinates, could still change a pixel. */
    public boolean mayShow(Vector3dc min, Vector3dc max) {
        double far = max.z();
        if (far <= 0 || min.x() > far || max.x() < -far || min.y() > far || max.y() < -far) {
            return false;
        }
        if (min.z() <= 0) {
            return true;
        }
        double nearest = 1 / min.z();
        double farthest = 1 / far;
        return spans.coverRectangle(
                        Math.min(min.x() * nearest, min.x() * farthest),
                        Math.max(max.x() * nearest, max.x() * farthest),
                        Math.min(min.y() * nearest, min.y() * farthest),
                        Math.max(max.y() * nearest, max.y() * farthest),
                        nearest)
                && anyUnhidden((x, y) -> true);
    }

    /** Offers the pixels where the polygon would show, until one is accepted. Draws nothing. */
    public boolean anyUnhidden(Winding polygon, Plane plane, PixelTest test) {
        return spans.cover(polygon, plane, view) && anyUnhidden(test);
    }

    private boolean anyUnhidden(PixelTest test) {
        for (int y = spans.bottom; y < spans.top; y++) {
            int x = kernel.firstUnhidden(spans, y, spans.left[y], nearness, stride);
            for (; x < spans.right[y]; x = kernel.firstUnhidden(spans, y, x + 1, nearness, stride)) {
                if (test.accepts(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Visits all that was drawn, row by row. */
    public void scan(RunVisitor visitor) {
        for (int y = 0; y < resolution; y++) {
            int row = y * stride;
            for (int from = 0, to; from < resolution; from = to) {
                // A run ends where the row first differs from itself moved by one pixel.
                int last =
                        Arrays.mismatch(ids, row + from, row + resolution - 1, ids, row + from + 1, row + resolution);
                to = last < 0 ? resolution : from + last + 1;
                if (ids[row + from] != NOTHING) {
                    visitor.visit(ids[row + from], from, to, y);
                }
            }
        }
    }

    public int idAt(int x, int y) {
        return ids[y * stride + x];
    }

    /** The distance along the view's {@code forward}; infinite where nothing was drawn. */
    public double depthAt(int x, int y) {
        return 1.0 / Float.intBitsToFloat(nearness[y * stride + x]);
    }

    /** What the pixel shows lies at the eye plus {@link #depthAt} times this. */
    public Vector3d direction(int x, int y, Vector3d dest) {
        return view.direction(x, y, resolution, dest);
    }
}
