package org.pvsbench.harness.report.figure;

import org.pvsbench.harness.report.table.Unit;

/**
 * A quantity that is never negative.
 *
 * @param detail what it is measured against, such as a ratio's denominator; may be empty
 */
public record Axis(String title, String detail, Unit unit, Spacing spacing) {
    /** How values are spread along the axis. */
    public enum Spacing {
        /** From zero. */
        LINEAR,
        /** With zero, if it occurs, set apart beyond a break. */
        LOGARITHMIC,
        /** Logarithmic, and marked at the powers of two. */
        DOUBLING
    }

    public static Axis linear(String title, String detail, Unit unit) {
        return new Axis(title, detail, unit, Spacing.LINEAR);
    }

    public static Axis logarithmic(String title, String detail, Unit unit) {
        return new Axis(title, detail, unit, Spacing.LOGARITHMIC);
    }

    public String fullTitle() {
        return detail.isEmpty() ? title : title + " (" + detail + ")";
    }
}
