package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Typesetting;

/**
 * What a user may choose about a report.
 *
 * @param seconds the budgets of the equal-time tables; if there are none, powers of ten that span the results
 * @param samples likewise for equal samples
 * @param against the series that the paired tests set the others against; by default the best at each budget
 */
public record ReportOptions(
        Typesetting typesetting, Clock clock, List<Double> seconds, List<Double> samples, Optional<String> against) {
    public static final ReportOptions DEFAULT =
            new ReportOptions(Typesetting.DEFAULT, Clock.WALL, List.of(), List.of(), Optional.empty());
}
