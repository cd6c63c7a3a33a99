package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Typesetting;

/**
 * A figure or table that a user has asked for, by options or in a paper's file.
 *
 * @param name names its files
 */
public record Request(String name, Selection selection, Typesetting typesetting, Content content) {

    /** What it shows. Measures are given by their names in the manual; where there are none, it has its usual ones. */
    public sealed interface Content {}

    /** A panel for each of {@code y}, against {@code x}. */
    public record TradeOffs(String x, List<String> y, boolean withRings) implements Content {}

    /** A panel for each of {@code y}, against the number of cells. */
    record AgainstCells(List<String> y) implements Content {}

    record OverViewers() implements Content {}

    record SpeedUp() implements Content {}

    public record ByLevels(List<String> measures, boolean withIntervals, Optional<Limit> limit) implements Content {}

    /** Between the two series that are selected. */
    public record Between(List<String> measures, Optional<Limit> limit) implements Content {}

    /** The most that a method's setting may cost on one level. */
    public record Limit(String measure, double most) {}
}
