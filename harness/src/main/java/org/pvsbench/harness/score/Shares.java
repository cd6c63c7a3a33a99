package org.pvsbench.harness.score;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** The one way in which a share is printed. */
public final class Shares {
    private static final MathContext DIGITS = new MathContext(3);

    private Shares() {}

    /** Three significant digits, in any locale. Only none reads as 0%, and only the whole as 100%. */
    public static String percent(double share) {
        if (share >= 10) {
            return String.format(Locale.ROOT, "%,.0f%%", 100 * share);
        }
        String digits = BigDecimal.valueOf(100 * share)
                .round(DIGITS)
                .stripTrailingZeros()
                .toPlainString();
        if (digits.equals("100") && share != 1) {
            return share < 1 ? ">99.9%" : ">100%";
        }
        return digits + "%";
    }

    /** A share that is known only to lie between two ends. */
    public static String between(double least, double most) {
        return percent(least).equals(percent(most)) ? percent(least) : percent(least) + " to " + percent(most);
    }
}
