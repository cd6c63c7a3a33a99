package org.pvsbench.harness.report.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.pvsbench.harness.score.Shares;

/** How a quantity is spelt for a reader, in any locale. Only a true zero reads as 0. */
public enum Unit {
    NUMBER,
    /** A large count, in thousands, millions or billions. */
    COUNT,
    SECONDS,
    /** A fraction of one, shown as a percentage. */
    SHARE;

    private static final int SIGNIFICANT_DIGITS = 3;

    public String format(double value) {
        return switch (this) {
            case NUMBER -> digits(value);
            case COUNT -> abbreviated(value);
            case SECONDS -> value > 0 && value < 0.9995 ? digits(value * 1e3) + " ms" : digits(value) + " s";
            case SHARE -> Shares.percent(value);
        };
    }

    /** Every digit, for a file that a program reads. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static String abbreviated(double value) {
        if (value >= 1e9) {
            return digits(value / 1e9) + " G";
        }
        if (value >= 1e6) {
            return digits(value / 1e6) + " M";
        }
        return value >= 1e3 ? digits(value / 1e3) + " k" : digits(value);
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
