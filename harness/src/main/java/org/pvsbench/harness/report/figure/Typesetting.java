package org.pvsbench.harness.report.figure;

/**
 * How figures are set on the page.
 *
 * @param captioned whether title and caption are part of the picture; a paper sets its own
 */
public record Typesetting(Columns columns, boolean captioned) {
    public static final Typesetting DEFAULT = new Typesetting(Columns.TWO, true);

    /** The widths of the usual two-column page, a third of an inch apart. */
    public enum Columns {
        ONE(240),
        TWO(504);

        private final int points;

        Columns(int points) {
            this.points = points;
        }
    }

    /** In points, 72 to the inch. */
    public int width() {
        return columns.points;
    }

    public boolean isWide() {
        return columns == Columns.TWO;
    }
}
