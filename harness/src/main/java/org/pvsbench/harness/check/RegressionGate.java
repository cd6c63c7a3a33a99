package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Verdict;

/** Holds fresh results against a baseline. There is one finding for each trial that either of them has. */
public record RegressionGate(Baseline baseline, ResultsFolder results, AllowedRegression leeway, Context context) {
    public List<Finding> findings() throws IOException {
        Map<String, Baseline.Level> unmet = new LinkedHashMap<>();
        baseline.levels().forEach(level -> unmet.put(level.name(), level));
        List<Finding> findings = new ArrayList<>();
        for (StoredLevel level : results.levels()) {
            Baseline.Level before = unmet.remove(level.name());
            findings.addAll(
                    before == null
                            ? results.runsOf(level).stream()
                                    .map(RegressionGate::newTrial)
                                    .toList()
                            : compare(before, level));
        }
        unmet.values().forEach(level -> level.trials().forEach(trial -> findings.add(gone(level, trial))));
        return findings;
    }

    static String nameOf(Run run) {
        return run.label() + (run.parameters().isEmpty() ? "" : " [" + run.parameters() + "]") + " seed " + run.seed()
                + (run.repeat() > 1 ? " repeat " + run.repeat() : "");
    }

    private List<Finding> compare(Baseline.Level before, StoredLevel level) throws IOException {
        Map<String, Baseline.Trial> unmet = new LinkedHashMap<>();
        before.trials().forEach(trial -> unmet.put(trial.id(), trial));
        Comparison comparison = comparisonFor(before, level);
        List<Finding> findings = new ArrayList<>();
        for (Run run : results.runsOf(level)) {
            Baseline.Trial accepted = unmet.remove(run.trial());
            findings.add(accepted == null ? newTrial(run) : compare(accepted, run, comparison));
        }
        unmet.values().forEach(trial -> findings.add(gone(before, trial)));
        return findings;
    }

    private Comparison comparisonFor(Baseline.Level before, StoredLevel level) throws IOException {
        Evidence evidence = Evidence.of(before);
        boolean hasResults = results.runsOf(level).stream().anyMatch(Run::isOk);
        return before.hash().equals(level.hash()) || !hasResults
                ? new SameCells(evidence, leeway)
                : new OtherCells(evidence, results.scene(level).orElseThrow(), leeway, context);
    }

    private Finding compare(Baseline.Trial before, Run run, Comparison comparison) throws IOException {
        Finding finding = new Finding(run.level(), nameOf(run), new ArrayList<>(), new ArrayList<>());
        if (run.isOk()) {
            comparison.judge(
                    before,
                    results.matrix(run).orElseThrow(),
                    results.details(run).orElseThrow().unsampledCells(),
                    finding);
            leeway.slowdown().ifPresent(factor -> judgeTime(before, run, factor, finding));
        } else {
            finding.faults().add(Verdict.ofUnfinished(run));
        }
        return finding;
    }

    private void judgeTime(Baseline.Trial before, Run run, double factor, Finding finding) {
        Optional<Double> ratio = new TimeRatios(results.runsOf(results.level(run.level()))).of(run);
        Double accepted = before.timeRatio();
        if (run.requireWork().seconds() == null) {
            return;
        }
        if (ratio.isEmpty()) {
            finding.faults().add("its time cannot be gated, since the reference has none; choose one that solves");
        } else if (accepted == null) {
            finding.faults().add("the baseline has no time for it; give --max-slowdown with --update too");
        } else if (ratio.get() > factor * accepted) {
            finding.faults()
                    .add(String.format(
                            Locale.ROOT,
                            "slower: %.3g times the reference's time, up from %.3g",
                            ratio.get(),
                            accepted));
        }
    }

    private static Finding newTrial(Run run) {
        List<String> faults = run.status().isFailure() ? List.of(Verdict.ofUnfinished(run)) : List.of();
        return new Finding(
                run.level(),
                nameOf(run),
                faults,
                run.isOk() ? List.of("not in the baseline, so not judged") : List.of());
    }

    private static Finding gone(Baseline.Level level, Baseline.Trial trial) {
        return new Finding(level.name(), trial.name(), List.of("in the baseline, but no longer run"), List.of());
    }
}
