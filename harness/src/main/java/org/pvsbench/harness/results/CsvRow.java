package org.pvsbench.harness.results;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;

/** One row of a {@link CsvTable}. Its numbers may be spelt as spreadsheets and data frames save them. */
public final class CsvRow {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");

    /** {@code 1,000} and {@code 1.000} are a thousand in some countries and one in others. */
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]000");

    /** A spreadsheet cuts a long whole number to about this many digits, as in {@code 1.23457E+11}. */
    private static final int DIGITS_WHEN_ROUNDED = 5;

    private final CsvTable table;
    private final int number;
    private final List<String> cells;

    CsvRow(CsvTable table, int number, List<String> cells) {
        this.table = table;
        this.number = number;
        this.cells = cells;
    }

    /** As a spreadsheet counts, from 1 at the top of the file. */
    public int number() {
        return number;
    }

    boolean hasColumn(String column) {
        return table.placeOf(column) >= 0;
    }

    /** As it stands; empty if the file has no such column. */
    public String text(String column) {
        return cellAt(table.placeOf(column));
    }

    /** Whether a cell that is not for text has no value. R writes {@code NA} there. */
    public boolean isEmpty(String column) {
        return text(column).isBlank() || text(column).equals("NA");
    }

    public double real(String column) {
        double value = Double.parseDouble(numeral(column, "a number such as -12.5"));
        if (Double.isInfinite(value)) {
            throw fault(column, "a number such as -12.5");
        }
        return value;
    }

    /** A data frame writes {@code 166016.0} in a column that has gaps. */
    public long whole(String column) {
        BigDecimal value = new BigDecimal(numeral(column, "a whole number"));
        if (GROUPED.matcher(text(column).strip()).matches()) {
            throw fault(column, "a whole number with no separator of thousands");
        }
        if (value.scale() < 0 && value.precision() >= DIGITS_WHEN_ROUNDED) {
            throw fault(column, "a whole number with all its digits");
        }
        try {
            return value.longValueExact();
        } catch (ArithmeticException e) {
            throw fault(column, "a whole number");
        }
    }

    public boolean flag(String column) {
        return switch (text(column).strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw fault(column, "true or false");
        };
    }

    /** The cells of all other columns, by their names as they stand. */
    Map<String, String> cellsBesides(Set<String> columns) {
        Map<String, String> others = new LinkedHashMap<>();
        for (int place = 0; place < table.header().size(); place++) {
            String name = table.header().get(place);
            if (!columns.contains(name.toLowerCase(Locale.ROOT))
                    && !(name.isEmpty() && cellAt(place).isBlank())) {
                others.merge(name, cellAt(place), (first, second) -> first + " " + second);
            }
        }
        return others;
    }

    private String cellAt(int place) {
        return place >= 0 && place < cells.size() ? cells.get(place) : "";
    }

    private String numeral(String column, String expected) {
        String text = text(column).strip();
        String numeral = table.allowsDecimalCommas() ? text.replace(',', '.') : text;
        if (!NUMBER.matcher(numeral).matches()) {
            throw fault(column, expected);
        }
        return numeral;
    }

    private BadInputException fault(String column, String expected) {
        return new BadInputException(
                column + " must be " + expected + ", not '" + text(column).strip() + "'");
    }
}
