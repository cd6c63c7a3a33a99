package org.pvsbench.harness.report;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * One method with one set of parameters on one level, over all its seeds and repeats: a point of a chart.
 *
 * @param name the parameters that tell it from the method's other settings
 * @param trials all of them, finished or not
 */
record Setting(Method method, String name, List<Run> trials) {
    private record Outcome(long seed, double value) {}

    List<Run> finished() {
        return trials.stream().filter(Run::isOk).toList();
    }

    boolean isComplete() {
        return trials.stream().allMatch(Run::isOk);
    }

    /** What became of the unfinished trials, such as {@code 1 of 3 timeout}. */
    String outcome() {
        List<Run> unfinished = trials.stream().filter(run -> !run.isOk()).toList();
        List<String> statuses = unfinished.stream()
                .map(run -> run.status().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .distinct()
                .toList();
        return (trials.size() == 1 ? "" : unfinished.size() + " of " + trials.size() + " ")
                + String.join(" or ", statuses);
    }

    String spec() {
        return trials.get(0).spec();
    }

    String fullName() {
        return name.isEmpty() ? method.name() : method.name() + " " + name;
    }

    /** Over every seed and repeat. */
    Optional<Estimate> seconds(Clock clock) {
        return estimate(finished().stream()
                .map(run -> clock.secondsOf(run.requireWork()))
                .filter(Objects::nonNull)
                .toList());
    }

    /** Over seeds. A repeat that gives the same value again is no further evidence, and must not narrow the interval. */
    Optional<Estimate> measure(Function<Run, @Nullable Number> valueOf) {
        return estimate(finished().stream()
                .flatMap(
                        run -> Optional.ofNullable(valueOf.apply(run))
                                .map(value -> new Outcome(run.seed(), value.doubleValue()))
                                .stream())
                .distinct()
                .map(Outcome::value)
                .toList());
    }

    private static Optional<Estimate> estimate(List<Double> values) {
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(Estimate.of(
                        values.stream().mapToDouble(Double::doubleValue).toArray()));
    }
}
