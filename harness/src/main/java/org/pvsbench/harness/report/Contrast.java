package org.pvsbench.harness.report;

import java.util.Arrays;
import java.util.List;
import org.pvsbench.harness.score.stats.Difference;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * How one track's values of a measure stand to another's, on the scenes that both have. Costs differ a hundredfold from
 * level to level, so they are set against each other as ratios; all else as differences.
 */
final class Contrast {
    /** Keeps the logarithm of a cost finite where a clock or a counter read zero. */
    private static final double LEAST_COST = 1e-9;

    private final boolean isRatio;
    private final List<Track.Meeting> meetings;
    private final Difference difference = new Difference();

    Contrast(Track first, Track second, Measure measure) {
        isRatio = measure.kind().isCost();
        meetings = first.meetings(second).stream()
                .filter(meeting -> measure.isKnown(meeting.own()) && measure.isKnown(meeting.theirs()))
                .toList();
        meetings.forEach(meeting ->
                difference.add(scaled(measure.valuesOf(meeting.own())), scaled(measure.valuesOf(meeting.theirs()))));
    }

    boolean isRatio() {
        return isRatio;
    }

    /** The estimates below need at least one. */
    List<Track.Meeting> meetings() {
        return meetings;
    }

    /** In the order of the meetings. */
    List<Estimate> onEachLevel() {
        return difference.onEachLevel().stream().map(this::unscaled).toList();
    }

    Estimate overTheseLevels() {
        return unscaled(difference.overTheseLevels());
    }

    Estimate onTypicalLevel() {
        return unscaled(difference.onTypicalLevel());
    }

    private double[] scaled(double[] values) {
        return isRatio
                ? Arrays.stream(values)
                        .map(cost -> Math.log(Math.max(LEAST_COST, cost)))
                        .toArray()
                : values;
    }

    private Estimate unscaled(Estimate estimate) {
        return isRatio ? estimate.map(Math::exp) : estimate;
    }
}
