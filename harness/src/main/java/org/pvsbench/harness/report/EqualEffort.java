package org.pvsbench.harness.report;

/** The most that a setting may cost on one level, as a median. */
record EqualEffort(Measure cost, double limit) {

    boolean admits(Setting setting) {
        return cost.isKnown(setting) && cost.median(setting) <= limit;
    }

    String heading() {
        return "≤ " + cost.format(limit);
    }
}
