package org.pvsbench.harness.report;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.stats.Estimate;

/** Something to plot or tabulate for each setting that has it. */
record Measure(Axis axis, Function<Setting, Optional<Estimate>> estimator) {
    static final Measure SAMPLES = ofRuns(
            Axis.logarithmic("Samples", "rays, pixels or lines", Unit.COUNT),
            run -> run.requireWork().samples());

    static Measure time(Clock clock) {
        return new Measure(clock.axis(), setting -> setting.seconds(clock));
    }

    static Measure ofRuns(Axis axis, Function<Run, @Nullable Number> valueOf) {
        return new Measure(axis, setting -> setting.measure(valueOf));
    }

    /** For a part of a row that not every level has. */
    static <T> Measure ofPart(Axis axis, Function<Run, @Nullable T> partOf, Function<T, Number> valueOf) {
        return ofRuns(
                axis, run -> Optional.ofNullable(partOf.apply(run)).map(valueOf).orElse(null));
    }

    Optional<Estimate> of(Setting setting) {
        return estimator.apply(setting);
    }

    boolean isKnown(Setting setting) {
        return of(setting).isPresent();
    }

    /** For a setting that is known to have this measure. */
    double median(Setting setting) {
        return of(setting).orElseThrow().median();
    }

    String format(double value) {
        return axis.unit().format(value);
    }
}
