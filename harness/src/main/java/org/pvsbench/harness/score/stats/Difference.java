package org.pvsbench.harness.score.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * By how much one method's values exceed another's, on each of several levels. The values are paired in order, so that
 * noise which two methods share at one seed cancels. No interval assumes more than that the seeds are independent.
 */
public final class Difference {
    private final List<double[]> ofLevels = new ArrayList<>();

    /** Adds a level, given each method's values in the order of their seeds. Those without a partner are left out. */
    public void add(double[] first, double[] second) {
        ofLevels.add(IntStream.range(0, Math.min(first.length, second.length))
                .mapToDouble(seed -> first[seed] - second[seed])
                .toArray());
    }

    /** The median over seeds, for each level in the order added. */
    public List<Estimate> onEachLevel() {
        return ofLevels.stream().map(Estimate::of).toList();
    }

    /** The median over seeds of the mean over levels. Its interval speaks of these very levels, and of no others. */
    public Estimate overTheseLevels() {
        int seeds = ofLevels.stream().mapToInt(level -> level.length).min().orElseThrow();
        return Estimate.of(IntStream.range(0, seeds)
                .mapToDouble(seed -> ofLevels.stream()
                        .mapToDouble(level -> level[seed])
                        .average()
                        .orElseThrow())
                .toArray());
    }

    /** The median over levels. Its interval takes them as a random sample, and so speaks of other levels like them. */
    public Estimate onTypicalLevel() {
        return Estimate.of(onEachLevel().stream().mapToDouble(Estimate::median).toArray());
    }
}
