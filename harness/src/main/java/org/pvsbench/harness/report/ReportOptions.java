package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Typesetting;

/**
 * What a user may choose about a report.
 *
 * @param withRings whether the Pareto front is ringed
 * @param withEmptyPanels whether a panel of nothing but zeros is drawn
 * @param requests figures and tables besides the standard ones
 */
public record ReportOptions(
        Typesetting typesetting,
        Clock clock,
        Selection selection,
        boolean withRings,
        boolean withEmptyPanels,
        EqualCost equalCost,
        List<Request> requests) {

    static final ReportOptions DEFAULT = new ReportOptions(
            Typesetting.DEFAULT,
            Clock.WALL,
            Selection.ALL,
            false,
            false,
            new EqualCost(List.of(), List.of(), Optional.empty()),
            List.of());

    /**
     * For the tables of errors at equal cost.
     *
     * @param seconds the budgets of time; if there are none, powers of ten that span the results
     * @param samples likewise for samples
     * @param against the series that the paired tests set the others against; by default the best at each budget
     */
    public record EqualCost(List<Double> seconds, List<Double> samples, Optional<String> against) {}
}
