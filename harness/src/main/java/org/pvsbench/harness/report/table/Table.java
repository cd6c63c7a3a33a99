package org.pvsbench.harness.report.table;

import java.util.List;

/**
 * A table of plain text.
 *
 * @param textColumns how many columns, from the left, hold names; the rest hold numbers and are set flush right
 * @param groups the rows, in groups that are set apart; if there are several, the rows of each share their first cell
 */
public record Table(String title, String caption, List<String> headings, int textColumns, List<Group> groups) {
    /** Rows that belong together. */
    public record Group(List<List<String>> rows) {}

    public List<List<String>> rows() {
        return groups.stream().flatMap(group -> group.rows().stream()).toList();
    }
}
