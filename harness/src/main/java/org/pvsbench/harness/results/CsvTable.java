package org.pvsbench.harness.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/**
 * The one reader and writer of our CSV files. It reads them also as spreadsheets and data frames save them: with
 * semicolons or tabs, empty rows, and columns added or in another order. Columns are found by name, in any case.
 */
public final class CsvTable {
    private static final CsvMapper CSV =
            CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();

    private final Path file;
    private final char separator;
    private final List<String> header = new ArrayList<>();
    private final Map<String, Integer> placeOfColumn = new HashMap<>();

    /** Whether a blank follows each separator, as the header shows. Otherwise a blank is part of the text. */
    private boolean isSpacedOut;

    private CsvTable(Path file, char separator) {
        this.file = file;
        this.separator = separator;
    }

    /** Makes something of one row. A fault that it throws gains the file's name and the row's number. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(CsvRow row) throws JsonProcessingException;
    }

    /** Reads each row that is not empty. */
    public static <T> List<T> read(Path file, List<String> required, RowReader<T> reader) throws IOException {
        WholeFile.refuseFolder(file);
        byte[] text = Files.readAllBytes(file);
        return new CsvTable(file, separatorOf(text)).read(text, required, reader);
    }

    public static String format(List<List<String>> rows) throws IOException {
        return CSV.writeValueAsString(rows);
    }

    /** The name of the first column holds no separator, so what follows it shows which one is used. */
    private static char separatorOf(byte[] text) {
        return (char) IntStream.range(0, text.length)
                .map(at -> text[at])
                .filter(symbol -> ",;\t".indexOf(symbol) >= 0)
                .findFirst()
                .orElse(',');
    }

    private <T> List<T> read(byte[] text, List<String> required, RowReader<T> reader) throws IOException {
        List<T> values = new ArrayList<>();
        int number = 1;
        try (MappingIterator<List<String>> lines = CSV.readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(text)) {
            for (; lines.hasNextValue(); number++) {
                List<String> cells = lines.nextValue();
                if (cells.stream().allMatch(String::isBlank)
                        || (number == 1 && cells.get(0).equals("sep="))) {
                    continue;
                }
                if (header.isEmpty()) {
                    readHeader(cells, required);
                } else {
                    requireAligned(cells, required);
                    values.add(reader.read(new CsvRow(
                            this,
                            number,
                            isSpacedOut ? cells.stream().map(String::strip).toList() : cells)));
                }
            }
        } catch (CharConversionException e) {
            throw new BadInputException(file + ": not UTF-8 text; save it as CSV in UTF-8", e);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + ", row " + number + ": " + e.getOriginalMessage(), e);
        } catch (BadInputException e) {
            throw new BadInputException(file + ", row " + number + ": " + e.getMessage(), e);
        }
        if (header.isEmpty()) {
            throw new BadInputException(
                    file + ": is empty; it needs at least the header " + String.join(",", required));
        }
        return values;
    }

    private void readHeader(List<String> cells, List<String> required) {
        cells.forEach(name -> header.add(name.strip()));
        isSpacedOut = cells.get(cells.size() - 1).startsWith(" ");
        for (int place = 0; place < header.size(); place++) {
            String name = header.get(place).toLowerCase(Locale.ROOT);
            if (placeOfColumn.put(name, place) != null && !name.isEmpty()) {
                throw new BadInputException("more than one column '" + name + "'");
            }
        }
        for (String column : required) {
            if (placeOf(column) < 0) {
                throw new BadInputException(
                        "no column '" + column + "'; the first row must name these: " + String.join(",", required));
            }
        }
    }

    /** Surplus values mean that columns have slipped, as decimal commas make them do. */
    private void requireAligned(List<String> cells, List<String> required) {
        boolean lacksOne = required.stream().anyMatch(column -> placeOf(column) >= cells.size());
        if (lacksOne || cells.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
            throw new BadInputException(cells.size() + " values under a header of " + header.size());
        }
    }

    List<String> header() {
        return header;
    }

    /** Of a name in lower case; -1 if there is no such column. */
    int placeOf(String column) {
        return placeOfColumn.getOrDefault(column, -1);
    }

    /** Spreadsheets turn to another separator where the comma is the decimal sign. */
    boolean allowsDecimalCommas() {
        return separator != ',';
    }
}
