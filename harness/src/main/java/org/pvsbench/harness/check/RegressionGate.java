package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Verdict;

/** Holds fresh results against a baseline. There is one finding for each trial that either of them has. */
public record RegressionGate(
        Baseline baseline, ResultsFolder results, AllowedRegression allowed, FurtherSeeds further, Context context) {
    /** An adaptive sampler takes a few samples more or fewer by chance. */
    private static final double SAME_EFFORT = 0.02;

    private static final String OTHER_MESH = "the mesh, its view cells or its rule for back faces has changed, so the"
            + " baseline's pairs mean nothing here; check the results, and accept them with --update";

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

    /** Trials that differ only in seed, repeat or threads stand together. */
    static Collection<List<Run>> bySetting(List<Run> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(Run::spec, LinkedHashMap::new, Collectors.toList()))
                .values();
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
        for (List<Run> setting : bySetting(results.runsOf(level))) {
            List<Rerun> reruns = new ArrayList<>();
            for (Run run : setting) {
                Baseline.Trial accepted = unmet.remove(run.trial());
                findings.add(accepted == null ? newTrial(run) : begin(accepted, run, reruns));
            }
            comparison.judge(reruns);
        }
        unmet.values().forEach(trial -> findings.add(gone(before, trial)));
        return findings;
    }

    private Comparison comparisonFor(Baseline.Level before, StoredLevel level) throws IOException {
        Evidence evidence = Evidence.of(before);
        boolean hasResults = results.runsOf(level).stream().anyMatch(Run::isOk);
        if (before.hash().equals(level.hash()) || !hasResults) {
            return new SameCells(evidence, allowed, further);
        }
        if (evidence.lower().isSquare() && level.shape().isSquare()) {
            return new OtherCells(evidence, results.scene(level).orElseThrow(), allowed, context);
        }
        return setting -> setting.forEach(rerun -> rerun.finding().faults().add(OTHER_MESH));
    }

    /** Judges all but the matrix, which it adds to those of its setting. */
    private Finding begin(Baseline.Trial before, Run run, List<Rerun> reruns) throws IOException {
        Finding finding = new Finding(run.level(), nameOf(run), new ArrayList<>(), new ArrayList<>());
        if (run.isOk()) {
            reruns.add(new Rerun(
                    before,
                    run.seed(),
                    results.matrix(run).orElseThrow(),
                    results.details(run).orElseThrow().unsampledCells(),
                    finding));
            noteEffort(before, run, finding);
            allowed.slowdown().ifPresent(factor -> judgeTime(before, run, factor, finding));
        } else {
            finding.faults().add(Verdict.ofUnfinished(run));
        }
        return finding;
    }

    /** More effort can hide a loss, and less can explain one. */
    private static void noteEffort(Baseline.Trial before, Run run, Finding finding) {
        Long accepted = before.samples();
        Long samples = run.requireWork().samples();
        if (accepted != null && samples != null && Math.abs(samples - accepted) > SAME_EFFORT * accepted) {
            finding.notes()
                    .add(String.format(
                            Locale.ROOT,
                            "the effort has changed: %,d samples, where there were %,d",
                            samples,
                            accepted));
        }
        if (!before.name().equals(nameOf(run))) {
            finding.notes().add("its label or a default has changed: it was " + before.name());
        }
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
