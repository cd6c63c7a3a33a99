package org.pvsbench.harness.score;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;

/** Says how a matrix's errors fall on the viewers. A mean hides a few viewers that lose most of their view. */
final class ViewerScorer {
    private final Bounds truth;
    private final double[] volumes;
    private final double weightedDue;

    /** A reference is both of its own bounds. */
    ViewerScorer(Bounds truth, double[] volumes) {
        this.truth = truth;
        this.volumes = volumes;
        weightedDue = weighted(truth.lower());
    }

    Run.Viewers score(VisibilityMatrix matrix) {
        VisibilityMatrix due = truth.lower();
        VisibilityMatrix missed = due.minus(matrix);
        double[] misses = IntStream.range(0, due.viewerCount())
                .filter(viewer -> due.pairCount(viewer) > 0)
                .mapToDouble(viewer -> (double) missed.pairCount(viewer) / due.pairCount(viewer))
                .sorted()
                .toArray();
        return new Run.Viewers(
                percentile(misses, 10),
                percentile(misses, 25),
                percentile(misses, 50),
                percentile(misses, 75),
                percentile(misses, 90),
                percentile(misses, 99),
                percentile(misses, 100),
                shareByVolume(missed),
                shareByVolume(matrix.minus(truth.upper())),
                shareByVolume(truth.upper().minus(due)));
    }

    /** By nearest rank, so that it is some viewer's own value. */
    private static double percentile(double[] sorted, int percent) {
        return sorted.length == 0 ? 0 : sorted[(int) ((percent * (long) sorted.length + 99) / 100) - 1];
    }

    private @Nullable Double shareByVolume(VisibilityMatrix pairs) {
        return weightedDue > 0 ? weighted(pairs) / weightedDue : null;
    }

    private double weighted(VisibilityMatrix pairs) {
        return IntStream.range(0, volumes.length)
                .mapToDouble(viewer -> volumes[viewer] * pairs.pairCount(viewer))
                .sum();
    }
}
