package org.pvsbench.harness.results.certificate;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.CharConversionException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Witness;

/**
 * {@code witnesses.csv}: a segment in world coordinates on each row, with the cells and portals that it passes.
 * Coordinates are written so that they read back as the same doubles. Columns are found by name; others are ignored.
 */
public final class WitnessCsv {
    private static final List<String> SEGMENT = List.of("start_x", "start_y", "start_z", "end_x", "end_y", "end_z");
    static final List<String> COLUMNS =
            Stream.concat(SEGMENT.stream(), Stream.of("cells", "portals")).toList();

    private static final CsvMapper CSV =
            CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();

    /** A witness and its row in the file, where the header is row 1. */
    public record Row(int number, Witness witness) {}

    private WitnessCsv() {}

    public static void write(List<Witness> witnesses, Path file) throws IOException {
        writeTable(COLUMNS, witnesses.stream().map(WitnessCsv::fields), file);
    }

    static void writeTable(List<String> header, Stream<List<String>> rows, Path file) throws IOException {
        WholeFile.writeText(
                file,
                CSV.writeValueAsString(Stream.concat(Stream.of(header), rows).toList()));
    }

    static List<String> fields(Witness witness) {
        List<String> fields = new ArrayList<>();
        for (Vector3dc point : List.of(witness.start(), witness.end())) {
            for (int axis = 0; axis < 3; axis++) {
                fields.add(
                        BigDecimal.valueOf(point.get(axis)).stripTrailingZeros().toPlainString());
            }
        }
        for (List<Integer> numbers : List.of(witness.cells(), witness.portals())) {
            fields.add(numbers.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
        return fields;
    }

    /** The witnesses with their cells and portals, which mean something only in the scene that they were made for. */
    public static List<Witness> read(Path file) throws IOException {
        return readRows(file).stream().map(Row::witness).toList();
    }

    public static List<Row> readRows(Path file) throws IOException {
        return read(file, COLUMNS);
    }

    /** The end points alone, to replay in any scene. The file needs no other columns. */
    public static List<Witness> readSegments(Path file) throws IOException {
        return read(file, SEGMENT).stream().map(Row::witness).toList();
    }

    private static List<Row> read(Path file, List<String> columns) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a CSV file");
        }
        List<Row> rows = new ArrayList<>();
        List<String> header = List.of();
        int number = 1;
        try (MappingIterator<List<String>> lines = lines(Files.readAllBytes(file))) {
            for (; lines.hasNextValue(); number++) {
                List<String> fields =
                        lines.nextValue().stream().map(String::strip).toList();
                if (fields.stream().allMatch(String::isEmpty)) {
                    continue;
                }
                if (header.isEmpty()) {
                    header = header(fields, columns);
                } else {
                    rows.add(new Row(number, witness(select(fields, header, columns))));
                }
            }
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + ", row " + number + ": " + e.getOriginalMessage(), e);
        } catch (BadInputException | CharConversionException e) {
            throw new BadInputException(file + ", row " + number + ": " + e.getMessage(), e);
        }
        if (header.isEmpty()) {
            throw new BadInputException(file + ": is empty; it needs at least the header " + String.join(",", columns));
        }
        return rows;
    }

    /** Spreadsheets also save with semicolons or tabs. The header's first name holds none, so it shows which. */
    private static MappingIterator<List<String>> lines(byte[] text) throws IOException {
        int separator = IntStream.range(0, text.length)
                .map(at -> text[at])
                .filter(symbol -> ",;\t".indexOf(symbol) >= 0)
                .findFirst()
                .orElse(',');
        return CSV.readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator((char) separator))
                .readValues(text);
    }

    private static List<String> header(List<String> fields, List<String> columns) {
        List<String> header =
                fields.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        for (String column : columns) {
            int count = Collections.frequency(header, column);
            if (count != 1) {
                throw new BadInputException((count == 0 ? "no column '" : "more than one column '") + column
                        + "'; the first row must name these: " + String.join(",", columns));
            }
        }
        return header;
    }

    /** Surplus values mean that columns have slipped, as decimal commas make them do. */
    private static List<String> select(List<String> fields, List<String> header, List<String> columns) {
        boolean lacksOne = columns.stream().anyMatch(column -> header.indexOf(column) >= fields.size());
        if (lacksOne || fields.stream().skip(header.size()).anyMatch(field -> !field.isEmpty())) {
            throw new BadInputException(fields.size() + " values under a header of " + header.size());
        }
        return columns.stream()
                .map(column -> fields.get(header.indexOf(column)))
                .toList();
    }

    private static Witness witness(List<String> fields) {
        double[] xyz = new double[SEGMENT.size()];
        Arrays.setAll(xyz, column -> coordinate(fields, column));
        boolean hasChain = fields.size() > SEGMENT.size();
        return new Witness(
                new Vector3d(xyz[0], xyz[1], xyz[2]),
                new Vector3d(xyz[3], xyz[4], xyz[5]),
                hasChain ? numbers(fields, SEGMENT.size()) : List.of(),
                hasChain ? numbers(fields, SEGMENT.size() + 1) : List.of());
    }

    private static double coordinate(List<String> fields, int column) {
        String text = fields.get(column);
        if (!text.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?")
                || Double.isInfinite(Double.parseDouble(text))) {
            throw new BadInputException(COLUMNS.get(column) + " must be a number such as -12.5, not '" + text + "'");
        }
        return Double.parseDouble(text);
    }

    private static List<Integer> numbers(List<String> fields, int column) {
        try {
            return Arrays.stream(fields.get(column).split("\\s+", -1))
                    .map(Integer::valueOf)
                    .toList();
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    COLUMNS.get(column) + " must be whole numbers with spaces between, not '" + fields.get(column)
                            + "'",
                    e);
        }
    }
}
