package org.pvsbench.runtime;

import static org.pvsbench.scene.BspTree.NO_CELL;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;

/**
 * A level and its PVS, ready for a game's look-ups. Immutable, so any number of threads may ask. Sets of faces hold
 * indices into {@link Geometry#faces()}, and belong to the caller.
 */
public final class RuntimeLevel {
    /** Working units added round a move, since compilers list a face with a cell that it misses by up to 0.1 units. */
    private static final double FACE_SLACK = 0.125;

    private final FlatTree tree;
    private final FaceIndex faces;
    private final double faceSlack;
    private final @Nullable VisibilityMatrix pvs;

    private RuntimeLevel(FlatTree tree, FaceIndex faces, double faceSlack, @Nullable VisibilityMatrix pvs) {
        this.tree = tree;
        this.faces = faces;
        this.faceSlack = faceSlack;
        this.pvs = pvs;
    }

    /** The level with no PVS, in which everything counts as visible. */
    public static RuntimeLevel of(Geometry geometry) {
        return new RuntimeLevel(new FlatTree(geometry), new FaceIndex(geometry), FACE_SLACK * geometry.unit(), null);
    }

    /** The same level with this PVS. Copies nothing. */
    public RuntimeLevel withPvs(VisibilityMatrix matrix) {
        if (matrix.cellCount() != faces.cellCount()) {
            throw new IllegalArgumentException(
                    "a PVS of " + matrix.cellCount() + " cells for a level of " + faces.cellCount());
        }
        return new RuntimeLevel(tree, faces, faceSlack, matrix);
    }

    /** The point's cell, or {@link BspTree#NO_CELL} in a wall or outside the level. */
    public int cellAt(Vector3dc point) {
        return tree.cellAt(point.x(), point.y(), point.z());
    }

    /** Finds the cell of one moving actor with less work than {@link #cellAt}. */
    public Tracker newTracker() {
        return new Tracker(tree);
    }

    /** Takes constant time. True if either is {@link BspTree#NO_CELL}: an actor sunk into a wall must not vanish. */
    public boolean sees(int viewerCell, int targetCell) {
        checkCell(viewerCell);
        checkCell(targetCell);
        return pvs == null || viewerCell == NO_CELL || targetCell == NO_CELL || pvs.sees(viewerCell, targetCell);
    }

    /** What the cell sees, itself included. */
    public BitSet visibleCells(int viewerCell) {
        checkCell(viewerCell);
        if (pvs != null && viewerCell != NO_CELL) {
            return pvs.row(viewerCell);
        }
        BitSet all = new BitSet();
        all.set(0, faces.cellCount());
        return all;
    }

    /** The faces of all the cells that this one sees. */
    public BitSet visibleFaces(int viewerCell) {
        return faces.facesOf(visibleCells(viewerCell), box -> true);
    }

    /**
     * The faces of the visible cells whose boxes meet the frustum.
     *
     * @param viewProjection from the level's coordinates to OpenGL's clip space, as JOML builds it
     */
    public BitSet facesToDraw(Vector3dc eye, Matrix4dc viewProjection) {
        return faces.facesOf(
                visibleCells(cellAt(eye)),
                box -> viewProjection.testAab(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
    }

    /** Which actor may see which, given the cell of each. Rows and columns are the actors' places in the array. */
    public VisibilityMatrix actorsInSight(int[] cellOfActor) {
        Map<Integer, BitSet> rowOfCell = new HashMap<>();
        return VisibilityMatrix.ofRows(
                cellOfActor.length,
                actor -> rowOfCell.computeIfAbsent(cellOfActor[actor], cell -> actorsSeenFrom(cell, cellOfActor)));
    }

    /**
     * The faces, detail included, to test for the first contact of a convex body that moves in a straight line.
     *
     * <p>Up to that contact the body sweeps a convex region that is free of walls and holds its starting point, so the
     * contact is in sight of that point. Faces that could only be met later, behind a wall, may be left out: after a
     * slide, or on entering a liquid that blocks sight, ask again.
     *
     * @param reach how far the body extends from its centre along any axis; 0 for a point
     */
    public BitSet collisionFaces(Vector3dc from, Vector3dc to, double reach) {
        if (!(reach >= 0)) {
            throw new IllegalArgumentException("reach must be 0 or more, not " + reach);
        }
        Box swept = Box.around(List.of(from, to)).grown(reach + faceSlack);
        return faces.facesNear(visibleCells(cellAt(from)), swept);
    }

    private BitSet actorsSeenFrom(int cell, int[] cellOfActor) {
        BitSet seen = new BitSet();
        for (int actor = 0; actor < cellOfActor.length; actor++) {
            seen.set(actor, sees(cell, cellOfActor[actor]));
        }
        return seen;
    }

    private void checkCell(int cell) {
        if (cell != NO_CELL) {
            Objects.checkIndex(cell, faces.cellCount());
        }
    }
}
