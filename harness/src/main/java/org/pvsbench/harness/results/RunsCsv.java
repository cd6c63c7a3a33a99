package org.pvsbench.harness.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/** {@code runs.csv}: its columns are the components of {@link Run}, with the nested records laid out flat. */
final class RunsCsv {

    private static final List<Column> COLUMNS = columnsOf(Run.class, "").toList();
    private static final Set<String> NAMES = COLUMNS.stream().map(Column::name).collect(Collectors.toSet());

    /** A spreadsheet saves a number with the digits that it shows, which are about nine after the point. */
    private static final double ROUNDING = 1e-5;

    /** A row as read, with the cells of the columns that the user has added. */
    record Row(Run run, Map<String, String> added) {}

    /** @param group the JSON pointer of the record that holds the column */
    private record Column(String group, String name, Class<?> type) {}

    private RunsCsv() {}

    /** @param added the user's own cells, by trial and column */
    static void write(List<Run> runs, Map<String, Map<String, String>> added, Path file) throws IOException {
        WholeFile.writeText(file, textOf(runs, added));
    }

    static String textOf(List<Run> runs, Map<String, Map<String, String>> added) throws IOException {
        List<String> addedColumns = added.values().stream()
                .flatMap(cells -> cells.keySet().stream())
                .distinct()
                .toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(COLUMNS.stream().map(Column::name), addedColumns.stream())
                .toList());
        for (Run run : runs) {
            Map<String, String> own = added.getOrDefault(run.trial(), Map.of());
            rows.add(Stream.concat(
                            valuesOf(run).stream().map(RunsCsv::textOf),
                            addedColumns.stream().map(name -> own.getOrDefault(name, "")))
                    .toList());
        }
        return CsvTable.format(rows);
    }

    /** A row that was pasted twice is still one trial, and must not narrow an interval. */
    static List<Run> read(Path file) throws IOException {
        return readRows(file).stream().map(Row::run).distinct().toList();
    }

    static List<Row> readRows(Path file) throws IOException {
        return CsvTable.read(file, List.of("level", "trial"), row -> new Row(runOf(row), row.cellsBesides(NAMES)));
    }

    /** Whether the rows are the same but for a spreadsheet's rounding. */
    static boolean agree(Run one, Run other) {
        List<JsonNode> these = valuesOf(one);
        List<JsonNode> those = valuesOf(other);
        return IntStream.range(0, COLUMNS.size()).allMatch(column -> agree(these.get(column), those.get(column)));
    }

    private static boolean agree(JsonNode one, JsonNode other) {
        if (one.isFloatingPointNumber() && other.isFloatingPointNumber()) {
            return Math.abs(one.asDouble() - other.asDouble()) <= ROUNDING * Math.abs(one.asDouble()) + 1e-9;
        }
        return one.equals(other);
    }

    private static List<JsonNode> valuesOf(Run run) {
        JsonNode tree = Json.MAPPER.valueToTree(run);
        return COLUMNS.stream()
                .map(column -> tree.at(column.group()).path(column.name()))
                .toList();
    }

    private static Stream<Column> columnsOf(Class<?> record, String group) {
        return Arrays.stream(record.getRecordComponents())
                .flatMap(component -> component.getType().isRecord()
                        ? columnsOf(component.getType(), "/" + nameOf(component))
                        : Stream.of(new Column(group, nameOf(component), component.getType())));
    }

    private static String nameOf(RecordComponent component) {
        return PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(component.getName());
    }

    private static String textOf(JsonNode value) {
        if (value.isMissingNode() || value.isNull()) {
            return "";
        }
        if (value.isFloatingPointNumber()) {
            return BigDecimal.valueOf(value.doubleValue()).stripTrailingZeros().toPlainString();
        }
        return value.isTextual() ? SpreadsheetText.protect(value.textValue()) : value.toString();
    }

    private static Run runOf(CsvRow row) throws JsonProcessingException {
        ObjectNode tree = Json.MAPPER.createObjectNode();
        for (Column column : COLUMNS) {
            if (column.type() == String.class ? row.hasColumn(column.name()) : !row.isEmpty(column.name())) {
                tree.withObject(column.group()).set(column.name(), valueIn(row, column.name(), column.type()));
            }
        }
        requireWholeGroups(tree);
        return Json.MAPPER.treeToValue(tree, Run.class);
    }

    private static JsonNode valueIn(CsvRow row, String column, Class<?> type) throws JsonProcessingException {
        ObjectNode nodes = Json.MAPPER.createObjectNode();
        if (type == double.class || type == Double.class) {
            return nodes.numberNode(row.real(column));
        }
        if (List.of(int.class, Integer.class, long.class, Long.class).contains(type)) {
            return nodes.numberNode(row.whole(column));
        }
        if (type == boolean.class) {
            return nodes.booleanNode(row.flag(column));
        }
        return type == Map.class
                ? Json.MAPPER.readTree(row.text(column))
                : nodes.textNode(SpreadsheetText.restore(row.text(column)));
    }

    /** An empty cell must never be read as a zero. */
    private static void requireWholeGroups(JsonNode tree) {
        for (Column column : COLUMNS) {
            JsonNode group = tree.at(column.group());
            boolean optional = Number.class.isAssignableFrom(column.type());
            if (!optional && !group.isMissingNode() && !group.has(column.name())) {
                throw new BadInputException("no value in the column '" + column.name() + "'");
            }
        }
    }
}
