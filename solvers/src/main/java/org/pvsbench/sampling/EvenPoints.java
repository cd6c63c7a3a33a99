package org.pvsbench.sampling;

import java.util.SplittableRandom;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * A low-discrepancy sequence: points of the unit cube of which any run fills it more evenly than random ones do. It is
 * Sobol's, shifted at random and wrapped round, so that each seed gives other points. Each thread needs its own.
 */
public final class EvenPoints {
    private final SobolSequenceGenerator sequence;
    private final double[] shift;

    public EvenPoints(int dimensions, long seed) {
        sequence = new SobolSequenceGenerator(dimensions);
        shift = new SplittableRandom(seed).doubles(dimensions).toArray();
        seek(0);
    }

    /** Makes the point with this index the next, so that work items can share out one sequence. */
    public void seek(int index) {
        // Skipping hands out the point that it comes to, so ours are numbered from Sobol's second.
        sequence.skipTo(index);
    }

    /** Each coordinate is at least 0 and less than 1. */
    public double[] next() {
        double[] point = sequence.nextVector();
        for (int i = 0; i < point.length; i++) {
            double moved = point[i] + shift[i];
            point[i] = moved - Math.floor(moved);
        }
        return point;
    }
}
