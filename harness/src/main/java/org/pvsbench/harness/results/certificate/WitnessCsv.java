package org.pvsbench.harness.results.certificate;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.harness.results.CsvRow;
import org.pvsbench.harness.results.CsvTable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Witness;

/**
 * {@code witnesses.csv}: a segment in world coordinates on each row, with the cells and portals that it passes.
 * Coordinates are written so that they read back as the same doubles. Columns are found by name; others are ignored.
 */
public final class WitnessCsv {
    private static final int ROWS_AT_ONCE = 4096;

    private static final List<String> SEGMENT = List.of("start_x", "start_y", "start_z", "end_x", "end_y", "end_z");
    static final List<String> COLUMNS =
            Stream.concat(SEGMENT.stream(), Stream.of("cells", "portals")).toList();

    /** A witness and its row in the file, where the header is row 1. */
    public record Row(int number, Witness witness) {}

    private WitnessCsv() {}

    public static void write(List<Witness> witnesses, Path file) throws IOException {
        writeTable(COLUMNS, witnesses.stream().map(WitnessCsv::fields), file);
    }

    static void writeTable(List<String> header, Stream<List<String>> rows, Path file) throws IOException {
        Iterator<List<String>> lines = Stream.concat(Stream.of(header), rows).iterator();
        WholeFile.write(file, out -> {
            // A dense level has millions of rows, which would not fit the heap as one text.
            while (lines.hasNext()) {
                List<List<String>> some = new ArrayList<>();
                while (lines.hasNext() && some.size() < ROWS_AT_ONCE) {
                    some.add(lines.next());
                }
                out.write(CsvTable.format(some).getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    static List<String> fields(Witness witness) {
        List<String> fields = new ArrayList<>();
        for (Vector3dc point : List.of(witness.start(), witness.end())) {
            for (int axis = 0; axis < 3; axis++) {
                fields.add(decimal(point.get(axis)));
            }
        }
        for (List<Integer> numbers : List.of(witness.cells(), witness.portals())) {
            fields.add(numbers.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
        return fields;
    }

    static String decimal(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** The witnesses with their cells and portals, which mean something only in the scene that they were made for. */
    public static List<Witness> read(Path file) throws IOException {
        return readRows(file).stream().map(Row::witness).toList();
    }

    public static List<Row> readRows(Path file) throws IOException {
        return CsvTable.read(
                file,
                COLUMNS,
                row -> new Row(
                        row.number(),
                        new Witness(point(row, 0), point(row, 3), numbers(row, "cells"), numbers(row, "portals"))));
    }

    /** The end points alone, to replay in any scene. The file needs no other columns. */
    public static List<Witness> readSegments(Path file) throws IOException {
        return CsvTable.read(file, SEGMENT, row -> new Witness(point(row, 0), point(row, 3), List.of(), List.of()));
    }

    private static Vector3d point(CsvRow row, int first) {
        return new Vector3d(SEGMENT.subList(first, first + 3).stream()
                .mapToDouble(row::real)
                .toArray());
    }

    private static List<Integer> numbers(CsvRow row, String column) {
        String text = row.text(column).strip();
        try {
            return Arrays.stream(text.split("\\s+", -1)).map(Integer::valueOf).toList();
        } catch (NumberFormatException e) {
            throw new BadInputException(column + " must be whole numbers with spaces between, not '" + text + "'", e);
        }
    }
}
