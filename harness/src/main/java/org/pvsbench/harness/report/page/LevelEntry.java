package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Ranking;

/**
 * @param against what the errors are measured against, in a word
 * @param basis sentences on what they show
 * @param whyNoneIsFastest stands in for {@code fastest}, where the basis or the machines allow no such ranking
 * @param model absent if the folder has not kept the level's scene and reference
 */
record LevelEntry(
        StoredLevel stored,
        String against,
        String basis,
        List<Fastest> fastest,
        @Nullable String whyNoneIsFastest,
        List<TrialEntry> trials,
        ExhibitEntries exhibits,
        @Nullable Model model) {

    private static final List<Double> ERROR_SHARES = List.of(0.10, 0.01, 0.001);

    /** The quickest trial whose misses and whose extras are each within the share. */
    record Fastest(double share, String title, @Nullable String trial) {}

    static LevelEntry of(
            ResultsFolder results,
            StoredLevel level,
            Map<String, TrialName> names,
            ExhibitEntries exhibits,
            Parts parts)
            throws IOException {
        List<Run> runs = results.runsOf(level);
        Basis basis = Basis.of(level, runs);
        Basis reference = Basis.ofReference(level, runs);
        Ranking ranking = new Ranking(basis, runs);
        List<Fastest> fastest = ERROR_SHARES.stream()
                .map(share -> new Fastest(
                        share,
                        ranking.titleOfFastest(share),
                        ranking.fastestWithin(share).map(Run::trial).orElse(null)))
                .toList();
        List<TrialEntry> trials = runs.stream()
                .map(run -> TrialEntry.of(
                        run,
                        basis,
                        reference,
                        names.getOrDefault(run.trial(), new TrialName(run.label(), run.parameters()))))
                .toList();
        return new LevelEntry(
                level,
                basis.isProven() ? "certificate" : basis.reference(),
                basis.explanation() + " Shares are of " + basis.denominator() + ".",
                fastest,
                ranking.whyNoneIsFastest().orElse(null),
                trials,
                exhibits,
                Model.of(results, level, basis, parts));
    }
}
