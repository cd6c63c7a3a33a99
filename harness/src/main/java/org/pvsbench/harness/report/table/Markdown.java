package org.pvsbench.harness.report.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables in GitHub's Markdown. */
final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#]");
    private static final Pattern LINE_BREAK_OR_CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private Markdown() {}

    static String of(Table table) {
        StringBuilder out = new StringBuilder("### " + text(table.title()) + "\n\n"
                + row(table.headings().stream().map(Markdown::text)));
        out.append("|:--".repeat(table.textColumns()));
        out.append("|--:".repeat(table.headings().size() - table.textColumns())).append("|\n");
        for (Table.Group group : table.groups()) {
            IntStream.range(0, group.rows().size()).forEach(index -> out.append(row(cells(group, index))));
        }
        out.append(table.claim().isEmpty() ? "" : "\n" + text(table.claim()) + "\n");
        return out.append('\n').append(text(table.caption())).append('\n').toString();
    }

    private static Stream<String> cells(Table.Group group, int row) {
        List<String> cells = group.rows().get(row);
        return IntStream.range(0, cells.size())
                .mapToObj(column ->
                        group.isBest(row, column) ? "**" + text(cells.get(column)) + "**" : text(cells.get(column)));
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String text(String plain) {
        return MARKUP.matcher(LINE_BREAK_OR_CONTROL.matcher(plain).replaceAll(" "))
                .replaceAll("\\\\$0");
    }
}
