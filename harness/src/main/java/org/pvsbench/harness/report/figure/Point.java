package org.pvsbench.harness.report.figure;

import org.pvsbench.harness.score.stats.Estimate;

/**
 * A marker at two medians, with a bar for each interval.
 *
 * @param name which point of its series this is, for the data file
 */
public record Point(String name, Estimate x, Estimate y, Role role) {
    /** How much weight the point gets. */
    public enum Role {
        /** Small, and off the series' line. */
        ASIDE,
        JOINED,
        /** Joined, and on the Pareto front of all series. */
        FRONT
    }
}
