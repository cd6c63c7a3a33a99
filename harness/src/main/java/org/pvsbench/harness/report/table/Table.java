package org.pvsbench.harness.report.table;

import java.util.List;

/**
 * A table of plain text.
 *
 * @param textColumns how many columns, from the left, hold names; the rest hold numbers and are set flush right
 * @param groups the rows, in groups that are set apart; if there are several, the rows of each share their first cell
 * @param claim what the table comes to, as a sentence that a paper can quote; may be empty
 */
public record Table(
        String title, String caption, List<String> headings, int textColumns, List<Group> groups, String claim) {

    /**
     * Rows that belong together.
     *
     * @param best the cells to set in bold
     */
    public record Group(List<List<String>> rows, List<Place> best) {

        public Group(List<List<String>> rows) {
            this(rows, List.of());
        }

        boolean isBest(int row, int column) {
            return best.contains(new Place(row, column));
        }
    }

    /** A cell of a group, counted from 0. */
    public record Place(int row, int column) {}

    public Table(String title, String caption, List<String> headings, int textColumns, List<Group> groups) {
        this(title, caption, headings, textColumns, groups, "");
    }

    public List<List<String>> rows() {
        return groups.stream().flatMap(group -> group.rows().stream()).toList();
    }
}
