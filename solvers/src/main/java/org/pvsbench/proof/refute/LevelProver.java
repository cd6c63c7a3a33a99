package org.pvsbench.proof.refute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.ProofStep;
import org.pvsbench.proof.checker.UpperBoundChecker;
import org.pvsbench.scene.PortalGraph;

/** Proves a level's upper bound, viewer by viewer. */
public final class LevelProver {
    /** A proof with its bound: the one that was claimed, and any pair outside it that could not be refuted. */
    public record Proven(VisibilityMatrix upper, LevelProof proof) {}

    private LevelProver() {}

    /** The claimed bound must be symmetric. */
    public static Proven prove(PortalGraph graph, VisibilityMatrix claimed, Context context) {
        List<byte[]> parts = new ArrayList<>(Collections.nCopies(graph.cellCount(), new byte[0]));
        VisibilityMatrix upper = claimed;
        int[] viewers = IntStream.range(0, graph.cellCount()).toArray();
        while (viewers.length > 0) {
            UpperBoundChecker checker = new UpperBoundChecker(graph, upper);
            MatrixBuilder unrefuted = new MatrixBuilder(graph.cellCount());
            int[] round = viewers;
            context.beginStage("refuting hidden pairs", round.length);
            context.forEach(
                    round.length, item -> parts.set(round[item], partOf(round[item], checker, unrefuted, context)));
            VisibilityMatrix added = unrefuted.build();
            upper = upper.or(added).or(added.transposed());
            viewers = touchedBy(added, upper);
        }
        return new Proven(upper, new LevelProof(parts));
    }

    private static byte[] partOf(int viewer, UpperBoundChecker checker, MatrixBuilder unrefuted, Context context) {
        unrefuted.addAll(viewer, checker.hiddenNeighbours(viewer));
        LevelProof.PartWriter part = new LevelProof.PartWriter();
        checker.targetsToRefute(viewer).forEach(target -> {
            context.checkCancelled();
            Optional<List<ProofStep>> steps = Refuter.refute(checker, viewer, target);
            steps.ifPresentOrElse(part::add, () -> unrefuted.add(viewer, target));
        });
        return part.finish();
    }

    /** A new pair changes a viewer's cases only if the viewer sees one of its cells. */
    private static int[] touchedBy(VisibilityMatrix added, VisibilityMatrix upper) {
        VisibilityMatrix bothWays = added.or(added.transposed());
        return IntStream.range(0, upper.viewerCount())
                .filter(cell -> bothWays.pairCount(cell) > 0)
                .mapToObj(upper::targetsOf)
                .reduce(Row.EMPTY, Row::or)
                .stream()
                .toArray();
    }
}
