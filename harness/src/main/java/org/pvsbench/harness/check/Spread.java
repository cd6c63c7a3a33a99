package org.pvsbench.harness.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** How many pairs a sampler finds over many seeds: their mean, and the standard deviation of one seed's count. */
record Spread(int seeds, double mean, double deviation) {
    /** Fewer say too little of the deviation. */
    static final int FEWEST_SEEDS = 8;

    /** Of the mean, as a share of it. With this a loss of 5% stands well clear of chance. */
    private static final double STANDARD_ERROR = 0.004;

    private static final MathContext STORED = new MathContext(7);

    /** Doubles the seeds until the mean is known well enough, or the draws allow no more. */
    static Spread of(Draws draws) throws IOException {
        Spread spread = draws.spreadOver(FEWEST_SEEDS);
        while (spread.deviation > STANDARD_ERROR * spread.mean * Math.sqrt(spread.seeds)
                && spread.seeds < draws.most()) {
            spread = draws.spreadOver(2 * spread.seeds);
        }
        return spread;
    }

    /** Rounded, which hides the last bits of arithmetic from a baseline's diff. */
    static Spread ofCounts(List<Long> counts) {
        SummaryStatistics statistics = new SummaryStatistics();
        counts.forEach(statistics::addValue);
        return new Spread(
                counts.size(),
                new BigDecimal(statistics.getMean(), STORED).doubleValue(),
                new BigDecimal(statistics.getStandardDeviation(), STORED).doubleValue());
    }
}
