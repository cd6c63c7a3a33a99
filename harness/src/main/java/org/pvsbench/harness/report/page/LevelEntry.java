package org.pvsbench.harness.report.page;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Verdict;

/** @param model absent if the folder has not kept the level's scene and reference */
record LevelEntry(
        StoredLevel stored,
        List<Fastest> fastest,
        List<TrialEntry> trials,
        ExhibitEntries exhibits,
        @Nullable Model model) {
    private static final List<Double> ERROR_SHARES = List.of(0.10, 0.01, 0.001);

    /** The quickest trial whose misses and whose extras are each within the share. */
    record Fastest(double share, @Nullable String trial) {}

    static LevelEntry of(
            StoredLevel level,
            List<Run> runs,
            Map<String, TrialName> names,
            ExhibitEntries exhibits,
            @Nullable Model model) {
        List<Fastest> fastest = ERROR_SHARES.stream()
                .map(share -> new Fastest(
                        share,
                        Verdict.fastestWithin(share, runs).map(Run::trial).orElse(null)))
                .toList();
        List<TrialEntry> trials = runs.stream()
                .map(run -> TrialEntry.of(
                        run, names.getOrDefault(run.trial(), new TrialName(run.label(), run.parameters()))))
                .toList();
        return new LevelEntry(level, fastest, trials, exhibits, model);
    }
}
