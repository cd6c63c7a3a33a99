package org.pvsbench.harness.score.stats;

import java.util.Arrays;

/** Holm's step-down correction for making several tests at once. */
public final class Holm {

    private Holm() {}

    /** The corrected p-value of one test, in a family that includes it. */
    public static double corrected(double pValue, double... family) {
        double[] sorted = family.clone();
        Arrays.sort(sorted);
        double corrected = pValue;
        for (int rank = 0; rank < sorted.length && sorted[rank] <= pValue; rank++) {
            corrected = Math.max(corrected, (sorted.length - rank) * sorted[rank]);
        }
        return Math.min(1, corrected);
    }
}
