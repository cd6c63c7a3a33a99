package org.pvsbench.scene;

import java.util.List;

/**
 * A scene whose viewers are view cells and whose targets are triangles.
 *
 * <p>A triangle is visible from a cell when a segment from the cell to a point {@link #INSIDE} it meets no other
 * triangle before its end. Triangles include their edges, so nothing leaks between two that touch. A tie blocks
 * nothing, and neither does a triangle with no area. A segment that starts on a triangle meets it, and one that lies
 * in a triangle's plane does not see it. Where backs let sight through, they do so for starts strictly behind them.
 */
public record Mesh(Triangles triangles, List<ViewCell> cells, BackFaces backFaces) {
    /** The least that each barycentric coordinate of a point may be, for the point to count as inside its triangle. */
    public static final double INSIDE = 0x1p-20;

    public Mesh {
        cells = List.copyOf(cells);
    }
}
