package org.pvsbench.harness.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table as booktabs source that fits a given width. The first of these forms that fits is taken:
 *
 * <ol>
 *   <li>a bare {@code tabular}, in the paper's own type;
 *   <li>the same in small type, with its columns closer;
 *   <li>with each row's names joined in one column that wraps;
 *   <li>with the names on a line above each row's numbers, and as many tables as the numbers then need.
 * </ol>
 *
 * <p>One that is taller than a page is parted between its groups, so that it can run on into the next column.
 */
final class Booktabs {
    /** The columns of LaTeX's own article class are this much narrower than those that the figures are made for. */
    private static final double SAFE_SHARE = 0.93;

    /** Sizes of type, and the gap between columns that goes with each, in points. */
    private static final int USUAL_SIZE = 10;

    private static final int USUAL_GAP = 12;
    private static final int SMALL_SIZE = 8;
    private static final int SMALL_GAP = 6;
    private static final int NARROWEST_NAMES = 70;
    private static final int MOST_LINES = 45;
    private static final String NEXT_TABULAR = "\\par\\medskip\\noindent\n";

    private final Table table;
    private final int room;

    /** Several groups have their names on lines of their own, since a column of long names would not fit a page. */
    private final boolean namesGroups;

    private final List<Integer> names;
    private final List<Integer> numbers;

    /** Sets one row, given what stands in each of its columns. */
    private interface RowForm {
        String of(IntFunction<String> cell, String indent);
    }

    private Booktabs(Table table, int width) {
        this.table = table;
        room = (int) (SAFE_SHARE * width);
        namesGroups = table.groups().size() > 1;
        names = IntStream.range(namesGroups ? 1 : 0, table.textColumns())
                .boxed()
                .toList();
        numbers = IntStream.range(table.textColumns(), table.headings().size())
                .boxed()
                .toList();
    }

    /** With no float, so that the paper decides on that. Its caption stands above, as a comment. */
    static String of(Table table, int width) {
        return Latex.header("booktabs", table.title(), table.caption()) + new Booktabs(table, width).fitted();
    }

    private String fitted() {
        List<Integer> all = Stream.concat(names.stream(), numbers.stream()).toList();
        if (widthOf(all, USUAL_SIZE, USUAL_GAP) <= room) {
            return plain(all, USUAL_SIZE);
        }
        int left = (int) (room - widthOf(numbers, SMALL_SIZE, SMALL_GAP) - SMALL_GAP);
        String body;
        if (widthOf(all, SMALL_SIZE, SMALL_GAP) <= room) {
            body = plain(all, SMALL_SIZE);
        } else if (left >= NARROWEST_NAMES) {
            body = withWrappedNames(left);
        } else {
            body = blocks().stream().map(this::withNamesAbove).collect(Collectors.joining(NEXT_TABULAR));
        }
        return "{\\fontsize{" + SMALL_SIZE + "}{9.5}\\selectfont\\setlength{\\tabcolsep}{" + SMALL_GAP / 2
                + "pt}\\noindent\n" + body + "\\par}\n";
    }

    private String plain(List<Integer> all, int size) {
        String columns = "l".repeat(names.size()) + "r".repeat(numbers.size());
        return tabular(columns, all.size(), size, (cell, indent) -> line(indent + joined(all, cell)));
    }

    private String withWrappedNames(int width) {
        return tabular(
                "l" + "r".repeat(numbers.size()),
                1 + numbers.size(),
                SMALL_SIZE,
                (cell, indent) -> line(paragraph(indent + nameOf(cell), width) + " & " + joined(numbers, cell)));
    }

    /** An empty first column takes up what a name needs beyond the numbers, which would else go to the last. */
    private String withNamesAbove(List<Integer> block) {
        int spare = Math.max(0, (int) (room - widthOf(block, SMALL_SIZE, SMALL_GAP)));
        return tabular(
                "p{" + spare + "pt}@{}" + "r".repeat(block.size()),
                1 + block.size(),
                SMALL_SIZE,
                (cell, indent) ->
                        across(1 + block.size(), indent + nameOf(cell), true) + line("& " + joined(block, cell)));
    }

    private List<List<Integer>> blocks() {
        List<List<Integer>> blocks = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= numbers.size(); end++) {
            if (end == numbers.size() || widthOf(numbers.subList(first, end + 1), SMALL_SIZE, SMALL_GAP) > room) {
                blocks.add(numbers.subList(first, end));
                first = end;
            }
        }
        return blocks;
    }

    private String tabular(String columns, int columnCount, int size, RowForm form) {
        String headings = form.of(column -> Latex.text(table.headings().get(column)), "");
        List<String> bodies = new ArrayList<>();
        for (Table.Group group : table.groups()) {
            String lines = group(group, columnCount, size, form);
            int last = bodies.size() - 1;
            if (last >= 0 && (bodies.get(last) + lines).lines().count() <= MOST_LINES) {
                bodies.set(last, bodies.get(last) + "  \\addlinespace[2pt]\n" + lines);
            } else {
                bodies.add(lines);
            }
        }
        return bodies.stream()
                .map(body -> "\\begin{tabular}{@{}" + columns + "@{}}\n  \\toprule\n" + headings + "  \\midrule\n"
                        + body + "  \\bottomrule\n\\end{tabular}\n")
                .collect(Collectors.joining(NEXT_TABULAR));
    }

    private String group(Table.Group group, int columnCount, int size, RowForm form) {
        StringBuilder out = new StringBuilder();
        if (namesGroups) {
            String name = group.rows().get(0).get(0);
            out.append(across(columnCount, "\\emph{" + Latex.text(name) + "}", TextWidth.of(name, size, false) > room));
        }
        IntStream.range(0, group.rows().size())
                .forEach(row -> out.append(form.of(column -> cell(group, row, column), namesGroups ? "\\quad " : "")));
        return out.toString();
    }

    private static String cell(Table.Group group, int row, int column) {
        String text = Latex.text(group.rows().get(row).get(column));
        return group.isBest(row, column) ? "\\textbf{" + text + "}" : text;
    }

    private String nameOf(IntFunction<String> cell) {
        return names.stream().map(cell::apply).filter(name -> !name.isEmpty()).collect(Collectors.joining(", "));
    }

    private String across(int columnCount, String text, boolean wraps) {
        return line("\\multicolumn{" + columnCount + "}{@{}l@{}}{" + (wraps ? paragraph(text, room) : text) + "}");
    }

    /** Parameters have no blanks, so a line may also break after their commas and equals signs. */
    private static String paragraph(String text, int width) {
        return "\\parbox[t]{" + width + "pt}{\\raggedright\\hangindent=1.5em "
                + text.replaceAll("(?<!\\\\)[,=:/](?=\\w)", "$0\\\\allowbreak{}") + "\\strut}";
    }

    private static String joined(List<Integer> columns, IntFunction<String> cell) {
        return columns.stream().map(cell::apply).collect(Collectors.joining(" & "));
    }

    private static String line(String cells) {
        return "  " + cells + " \\\\\n";
    }

    private double widthOf(List<Integer> columns, int size, int gap) {
        return columns.stream()
                        .mapToDouble(column -> widthOf(column, size) + gap)
                        .sum()
                - gap;
    }

    private double widthOf(int column, int size) {
        double widest = TextWidth.of(table.headings().get(column), size, false);
        double indent = namesGroups && column == 1 ? size : 0;
        for (Table.Group group : table.groups()) {
            for (int row = 0; row < group.rows().size(); row++) {
                String text = group.rows().get(row).get(column);
                widest = Math.max(widest, indent + TextWidth.of(text, size, group.isBest(row, column)));
            }
        }
        return widest;
    }
}
