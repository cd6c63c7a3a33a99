package org.pvsbench.harness.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.VisibilityMatrix;

/** The visible pairs that a sampler has lost and gained under the experiment's own seeds, and where. */
final class Churn {
    private static final int PLACES_NAMED = 3;

    private final long[] netLossOfViewer;
    private long lost;
    private long gained;

    Churn(MatrixShape shape) {
        netLossOfViewer = new long[shape.viewerCount()];
    }

    /** Of one seed. */
    void add(VisibilityMatrix before, VisibilityMatrix now) {
        for (int viewer = 0; viewer < netLossOfViewer.length; viewer++) {
            netLossOfViewer[viewer] += before.pairCount(viewer) - now.pairCount(viewer);
        }
        lost += before.minus(now).pairCount();
        gained += now.minus(before).pairCount();
    }

    long lost() {
        return lost;
    }

    long gained() {
        return gained;
    }

    /** The viewers that have lost most on balance, the worst first. */
    List<Integer> worstViewers() {
        return IntStream.range(0, netLossOfViewer.length)
                .filter(viewer -> netLossOfViewer[viewer] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(viewer -> -netLossOfViewer[viewer]))
                .limit(PLACES_NAMED)
                .toList();
    }

    /** For example: {@code 40 of 120 cells lose pairs, most of all cell 7 (31), cell 9 (12)}. */
    String places() {
        return Arrays.stream(netLossOfViewer).filter(loss -> loss > 0).count() + " of " + netLossOfViewer.length
                + " cells lose pairs, most of all "
                + worstViewers().stream()
                        .map(viewer -> "cell " + viewer + " (" + netLossOfViewer[viewer] + ")")
                        .collect(Collectors.joining(", "));
    }
}
