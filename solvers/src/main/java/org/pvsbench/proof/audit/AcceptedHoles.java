package org.pvsbench.proof.audit;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Replay;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** Finds the pairs of cells that a list of segments names. Points outlast a new build, and cell numbers do not. */
final class AcceptedHoles {
    private AcceptedHoles() {}

    /** Symmetric. Without a tree to find a point's cell, the ends of the chain that the segment passes stand in. */
    static VisibilityMatrix pairs(List<Witness> segments, Scene scene, PortalGraph graph, Context context) {
        MatrixBuilder pairs = new MatrixBuilder(scene.cellCount());
        if (scene.geometry().isPresent()) {
            Geometry geometry = scene.geometry().get();
            segments.forEach(segment -> add(pairs, geometry.cellAt(segment.start()), geometry.cellAt(segment.end())));
        } else {
            for (Witness line : Replay.of(segments, graph, context).witnesses()) {
                add(pairs, line.cells().get(0), line.cells().get(line.portals().size()));
            }
        }
        return pairs.build();
    }

    private static void add(MatrixBuilder pairs, int cell, int other) {
        if (cell != BspTree.NO_CELL && other != BspTree.NO_CELL) {
            pairs.add(cell, other);
            pairs.add(other, cell);
        }
    }
}
