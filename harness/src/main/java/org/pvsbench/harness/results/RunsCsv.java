package org.pvsbench.harness.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/** {@code runs.csv}: its columns are the components of {@link Run}, with the nested records laid out flat. */
final class RunsCsv {
    private static final CsvMapper CSV =
            CsvMapper.builder().enable(CsvParser.Feature.SKIP_EMPTY_LINES).build();
    private static final List<Column> COLUMNS = columnsOf(Run.class, "").toList();

    /** @param group the JSON pointer of the record that holds the column */
    private record Column(String group, String name, Class<?> type) {}

    private RunsCsv() {}

    static void write(List<Run> runs, Path file) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        rows.add(COLUMNS.stream().map(Column::name).toList());
        for (Run run : runs) {
            JsonNode tree = Json.MAPPER.valueToTree(run);
            rows.add(COLUMNS.stream()
                    .map(column -> textOf(tree.at(column.group()).path(column.name())))
                    .toList());
        }
        WholeFile.writeText(file, CSV.writeValueAsString(rows));
    }

    static List<Run> read(Path file) throws IOException {
        List<Run> runs = new ArrayList<>();
        try (MappingIterator<Map<String, String>> rows = CSV.readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(Files.readAllBytes(file))) {
            while (rows.hasNextValue()) {
                runs.add(runOf(rows.nextValue()));
            }
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + ", row " + (runs.size() + 2) + ": " + e.getOriginalMessage(), e);
        } catch (BadInputException e) {
            throw new BadInputException(file + ", row " + (runs.size() + 2) + ": " + e.getMessage(), e);
        }
        return runs;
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

    private static Run runOf(Map<String, String> row) throws JsonProcessingException {
        ObjectNode tree = Json.MAPPER.createObjectNode();
        for (Column column : COLUMNS) {
            String text = row.getOrDefault(column.name(), "");
            if (column.type() == String.class && row.containsKey(column.name())) {
                tree.withObject(column.group()).put(column.name(), SpreadsheetText.restore(text));
            } else if (!text.isEmpty()) {
                JsonNode value = column.type() == Map.class ? Json.MAPPER.readTree(text) : tree.textNode(text);
                tree.withObject(column.group()).set(column.name(), value);
            }
        }
        requireWholeGroups(tree);
        return Json.MAPPER.treeToValue(tree, Run.class);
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
