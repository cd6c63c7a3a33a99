package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * Something to plot or tabulate for each setting that has it. {@link Measures} lists them.
 *
 * @param heading its name at the top of a column
 * @param axis its detail may hold {@link #BASIS}
 * @param undecided the most by which undecided pairs could raise it
 * @param ceiling what it can never exceed, however they fall
 */
record Measure(String heading, Kind kind, Axis axis, Reading reading, Optional<Measure> undecided, double ceiling) {

    /** Stands for what the errors rest on, such as {@code the 800 pairs proven visible}. */
    static final String BASIS = "{basis}";

    enum Kind {
        TIME,
        MEMORY,
        /** A cost that is the same on any machine. */
        WORK,
        /** Counted against the level's basis. */
        ERROR,
        /** What a matrix does to a picture or a viewer, whatever the basis. */
        EFFECT;

        boolean dependsOnMachine() {
            return this == TIME || this == MEMORY;
        }

        boolean isCost() {
            return dependsOnMachine() || this == WORK;
        }

        boolean addsUpOverLevels() {
            return this == TIME || this == WORK;
        }
    }

    /** Takes the measure of one finished trial, if the trial has it. */
    interface Reading {
        @Nullable
        Number of(Run run, ScoredLevel level);

        /** From a part of a row that not every level has. */
        static <T> Reading ofPart(Function<Run, @Nullable T> partOf, Function<T, @Nullable Number> valueOf) {
            return (run, level) ->
                    Optional.ofNullable(partOf.apply(run)).map(valueOf).orElse(null);
        }
    }

    private record Outcome(long seed, double value) {}

    Measure(String heading, Kind kind, Axis axis, Reading reading) {
        this(heading, kind, axis, reading, Optional.empty(), Double.POSITIVE_INFINITY);
    }

    Measure withUndecided(String what, Reading share) {
        return new Measure(heading, kind, axis, reading, Optional.of(new Measure(what, kind, axis, share)), ceiling);
    }

    /** For a share of misses: nobody misses more than all. */
    Measure atMostWhole() {
        return new Measure(heading, kind, axis, reading, undecided, 1);
    }

    /**
     * In the order of the seeds. Times differ from repeat to repeat, so each counts. For other measures a repeat that
     * gives the same value again is no further evidence, and must not narrow an interval.
     */
    double[] valuesOf(Setting setting) {
        Stream<Outcome> outcomes = setting.finished().stream()
                .sorted(Comparator.comparingLong(Run::seed))
                .flatMap(run -> Stream.ofNullable(reading.of(run, setting.level()))
                        .map(value -> new Outcome(run.seed(), value.doubleValue())));
        return (kind.dependsOnMachine() ? outcomes : outcomes.distinct())
                .mapToDouble(Outcome::value)
                .toArray();
    }

    Optional<Estimate> of(Setting setting) {
        double[] values = valuesOf(setting);
        return values.length == 0 ? Optional.empty() : Optional.of(Estimate.of(values));
    }

    /** The total or the mean of the levels' medians, if it is known on them all. */
    Optional<Estimate> of(Track track) {
        List<Estimate> onLevels =
                track.stops().stream().flatMap(stop -> of(stop).stream()).toList();
        int divisor = kind.addsUpOverLevels() ? 1 : onLevels.size();
        return onLevels.size() < track.stops().size()
                ? Optional.empty()
                : Optional.of(Estimate.sum(onLevels).map(total -> total / divisor));
    }

    boolean isKnown(Setting setting) {
        return setting.finished().stream().anyMatch(run -> reading.of(run, setting.level()) != null);
    }

    boolean isKnown(Track track) {
        return track.stops().stream().allMatch(this::isKnown);
    }

    /** For a setting that is known to have this measure. */
    double median(Setting setting) {
        return of(setting).orElseThrow().median();
    }

    double median(Track track) {
        return of(track).orElseThrow().median();
    }

    String format(double value) {
        return axis.unit().format(value);
    }

    /** For values that each belong to one of the study's levels. */
    Axis axisOnEachLevel(Study study) {
        String title =
                kind == Kind.ERROR && study.isProven() ? "Proven " + Phrases.inSentence(axis.title()) : axis.title();
        return new Axis(title, axis.detail().replace(BASIS, study.denominator()), axis.unit(), axis.spacing());
    }

    /** For values that each sum up all the study's levels. */
    Axis axisOver(Study study) {
        Axis each = axisOnEachLevel(study);
        if (study.levels().size() == 1) {
            return each;
        }
        return kind.addsUpOverLevels()
                ? new Axis(each.title() + " for all levels", each.detail(), each.unit(), each.spacing())
                : new Axis(each.title(), ("mean " + each.detail()).strip(), each.unit(), each.spacing());
    }
}
