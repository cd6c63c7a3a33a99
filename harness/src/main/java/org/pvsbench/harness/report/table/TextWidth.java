package org.pvsbench.harness.report.table;

/**
 * How wide pdflatex sets a text, estimated from above. The widths are those of Computer Modern, which is wider than
 * the Times and Libertine of the usual templates.
 */
final class TextWidth {
    /** Its smaller sizes are drawn wider for their height, and so is its bold. */
    private static final double SMALL_TYPE = 1.065;

    private static final double BOLD = 1.17;

    private TextWidth() {}

    /** In points, as the size is. */
    static double of(String text, double size, boolean bold) {
        return text.codePoints().mapToDouble(TextWidth::ems).sum() * size * SMALL_TYPE * (bold ? BOLD : 1);
    }

    private static double ems(int code) {
        if (Latex.text(Character.toString(code)).startsWith("{[}U+")) {
            return 5;
        }
        if ("il.,:;![]' ".indexOf(code) >= 0) {
            return code == ' ' ? 0.34 : 0.28;
        }
        if ("fjrstI()-".indexOf(code) >= 0) {
            return 0.4;
        }
        if (Character.isDigit(code) || "acegoz/–•".indexOf(code) >= 0) {
            return 0.5;
        }
        if ("bdhknpquvxy".indexOf(code) >= 0) {
            return 0.56;
        }
        return "MW…".indexOf(code) >= 0 ? 1.17 : "m%#".indexOf(code) >= 0 ? 0.84 : 0.79;
    }
}
