package org.pvsbench.harness.report.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tables in GitHub's Markdown. */
public final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#]");
    private static final Pattern LINE_BREAK_OR_CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private Markdown() {}

    public static String of(Table table) {
        StringBuilder out = new StringBuilder("### " + text(table.title()) + "\n\n" + row(table.headings()));
        out.append("|:--".repeat(table.textColumns()));
        out.append("|--:".repeat(table.headings().size() - table.textColumns())).append("|\n");
        table.rows().forEach(cells -> out.append(row(cells)));
        return out.append('\n').append(text(table.caption())).append('\n').toString();
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Markdown::text).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String text(String plain) {
        return MARKUP.matcher(LINE_BREAK_OR_CONTROL.matcher(plain).replaceAll(" "))
                .replaceAll("\\\\$0");
    }
}
