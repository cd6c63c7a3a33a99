package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.pvsbench.harness.results.Run;

/**
 * Parts the trials of each label into curves. Where a label sweeps an effort and other parameters too, as an ablation
 * does, each choice of the others gets a curve of its own along the effort: one line through them all would zigzag.
 */
final class Curves {
    private final Map<String, List<String>> partingKeysOfLabel = new HashMap<>();

    Curves(List<Run> runs) {
        Groups.of(runs, Run::label)
                .forEach(ofLabel -> partingKeysOfLabel.put(ofLabel.get(0).label(), partingKeys(ofLabel)));
    }

    /** What follows the label in the name of a trial's curve, such as {@code " (mutate=0)"}. */
    String suffixOf(Run run) {
        List<String> keys = Objects.requireNonNull(partingKeysOfLabel.get(run.label()));
        String choices = Parameters.describe(run, keys);
        return choices.isEmpty() ? "" : " (" + choices + ")";
    }

    /** A ladder whose parameters rise together, or by turns, stays whole: parting it would leave lone points. */
    private static List<String> partingKeys(List<Run> runs) {
        List<String> varying = Parameters.varying(runs);
        if (varying.size() < 2) {
            return List.of();
        }
        List<Run> settings =
                Groups.of(runs, Run::spec).stream().map(trials -> trials.get(0)).toList();
        List<String> dearestFirst = varying.stream()
                .sorted(Comparator.comparingDouble(key -> -spreadOfCost(runs, key)))
                .toList();
        for (String effort : dearestFirst) {
            Set<String> atEqualEffort = new HashSet<>();
            byValue(settings, List.of(effort)).forEach(alike -> atEqualEffort.addAll(Parameters.varying(alike)));
            List<String> keys = varying.stream()
                    .filter(key -> atEqualEffort.contains(key) || (!key.equals(effort) && isSwitch(settings, key)))
                    .toList();
            if (byValue(settings, keys).stream().allMatch(curve -> curve.size() > 1)) {
                return keys;
            }
        }
        return List.of();
    }

    /** A value that is no number cannot rise with the effort. */
    private static boolean isSwitch(List<Run> settings, String key) {
        return settings.stream()
                .anyMatch(run -> !Parameters.isNumber(Parameters.of(run).getOrDefault(key, "")));
    }

    /** The ratio of the dearest value of a parameter to the cheapest. Samples, where all count them, have no noise. */
    private static double spreadOfCost(List<Run> runs, String key) {
        List<Run> finished = runs.stream().filter(Run::isOk).toList();
        boolean countsSamples =
                finished.stream().allMatch(run -> run.requireWork().samples() != null);
        DoubleSummaryStatistics logCosts = byValue(finished, List.of(key)).stream()
                .mapToDouble(alike -> alike.stream()
                        .map(Run::requireWork)
                        .flatMap(work ->
                                Stream.<Number>ofNullable(countsSamples ? (Number) work.samples() : work.seconds()))
                        .mapToDouble(cost -> Math.log(cost.doubleValue() + Double.MIN_NORMAL))
                        .average()
                        .orElse(0))
                .summaryStatistics();
        return logCosts.getMax() - logCosts.getMin();
    }

    private static List<List<Run>> byValue(List<Run> runs, List<String> keys) {
        return Groups.of(runs, run -> Parameters.describe(run, keys));
    }
}
