package org.pvsbench.harness.report.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Estimate;

/** How a quantity is spelt for a reader, in any locale. Only a true zero reads as 0. */
public enum Unit {
    NUMBER,
    /** A large count, in thousands, millions or billions. */
    COUNT,
    SECONDS,
    /** In thousands of bytes and their powers. */
    BYTES,
    /** A ratio, such as a speed-up. */
    FACTOR,
    /** A fraction of one, shown as a percentage. */
    SHARE;

    private static final int SIGNIFICANT_DIGITS = 3;
    private static final List<String> PREFIXES = List.of("", "k", "M", "G");

    public String format(double value) {
        return switch (this) {
            case NUMBER -> digits(value);
            case COUNT -> abbreviated(value, "");
            case BYTES -> abbreviated(value, "B");
            case FACTOR -> digits(value) + "×";
            case SECONDS -> value > 0 && value < 0.9995 ? digits(value * 1e3) + " ms" : digits(value) + " s";
            case SHARE -> Shares.percent(value);
        };
    }

    /** Such as {@code 5.4 ms [4.9, 6.3]}: an end repeats the unit only where it has another. */
    public String withInterval(Estimate value) {
        String median = format(value.median());
        String unit = median.replaceFirst("^[>\\d.,]+", "");
        String ends = Stream.of(value.low(), value.high())
                .map(this::format)
                .map(end -> end.endsWith(unit) ? end.substring(0, end.length() - unit.length()) : end)
                .collect(Collectors.joining(", ", " [", "]"));
        return value.hasSpread() ? median + ends : median;
    }

    /** Every digit, for a file that a program reads. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static String abbreviated(double value, String unit) {
        int thousands = 0;
        while (thousands < PREFIXES.size() - 1 && value >= 999.5 * Math.pow(1e3, thousands)) {
            thousands++;
        }
        return (digits(value / Math.pow(1e3, thousands)) + " " + PREFIXES.get(thousands) + unit).strip();
    }

    private static String digits(double value) {
        if (value >= 100) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        return BigDecimal.valueOf(value)
                .round(new MathContext(SIGNIFICANT_DIGITS))
                .stripTrailingZeros()
                .toPlainString();
    }
}
