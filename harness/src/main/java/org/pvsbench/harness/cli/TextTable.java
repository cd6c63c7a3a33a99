package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Columns for a terminal. The first and last hold text and the rest numbers; an empty column is left out. */
final class TextTable<R> {
    private record Column<R>(List<String> heading, Function<R, String> cell) {}

    private final List<Column<R>> columns = new ArrayList<>();

    /** Headings take two lines, to keep the table narrow. */
    void column(String upperHeading, String lowerHeading, Function<R, String> cell) {
        columns.add(new Column<>(List.of(upperHeading, lowerHeading), cell));
    }

    void print(List<R> rows, PrintWriter out) {
        List<StringBuilder> lines = new ArrayList<>();
        for (int index = 0; index < columns.size(); index++) {
            List<String> cells = rows.stream().map(columns.get(index).cell()).toList();
            if (!cells.stream().allMatch(String::isEmpty)) {
                List<String> texts = new ArrayList<>(columns.get(index).heading());
                texts.addAll(cells);
                append(texts, index == 0 || index == columns.size() - 1, lines);
            }
        }
        lines.forEach(line -> out.println(line.toString().stripTrailing()));
    }

    static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    private static void append(List<String> texts, boolean alignLeft, List<StringBuilder> lines) {
        int width = texts.stream().mapToInt(String::length).max().orElse(0);
        for (int line = 0; line < texts.size(); line++) {
            if (line == lines.size()) {
                lines.add(new StringBuilder());
            }
            String text = texts.get(line);
            lines.get(line)
                    .append(alignLeft ? padRight(text, width) : " ".repeat(width - text.length()) + text)
                    .append("  ");
        }
    }
}
