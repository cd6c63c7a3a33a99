package org.pvsbench.harness.check;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.pvsbench.harness.results.Run;

/** Times as ratios to the reference's in the same run, which carry from one machine to another far better. */
record TimeRatios(List<Run> runsOfLevel) {
    /** From the medians over seeds and repeats. Nothing, if the trial or the reference has no time. */
    Optional<Double> of(Run run) {
        Optional<Double> reference =
                runsOfLevel.stream().filter(Run::isReference).findFirst().flatMap(this::medianSeconds);
        return medianSeconds(run).flatMap(seconds -> reference.map(unit -> seconds / unit));
    }

    private Optional<Double> medianSeconds(Run run) {
        double[] seconds = runsOfLevel.stream()
                .filter(other -> other.isOk() && other.spec().equals(run.spec()) && other.threads() == run.threads())
                .map(other -> other.requireWork().seconds())
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .toArray();
        return seconds.length == 0 ? Optional.empty() : Optional.of(new Median().evaluate(seconds));
    }
}
