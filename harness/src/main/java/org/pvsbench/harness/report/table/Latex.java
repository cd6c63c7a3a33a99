package org.pvsbench.harness.report.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text in ASCII that pdflatex sets with its default font encoding and no further package. */
public final class Latex {
    /** Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute, caron and cedilla. */
    private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";

    private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvc";

    private Latex() {}

    /** The comment that opens a file: what it needs, and a caption ready to paste. */
    public static String header(String latexPackage, String title, String caption) {
        return "% Needs \\usepackage{" + latexPackage + "}.\n% \\caption{" + text(title + ". " + caption) + "}\n";
    }

    public static String text(String plain) {
        return Normalizer.normalize(plain, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(Latex::character)
                .collect(Collectors.joining())
                .replaceAll("-(?=-)", "-{}");
    }

    private static String character(int code) {
        return switch (code) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) code;
            // Bare, these would form ligatures, or be taken as an option of the line break before them.
            case '[', ']', '*', '`' -> "{" + (char) code + "}";
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "{''}";
            case '–' -> "\\textendash{}";
            case '−' -> "$-$";
            case '÷' -> "$\\div$";
            case '×' -> "$\\times$";
            case '≥' -> "$\\ge$";
            case '≤' -> "$\\le$";
            case '•' -> "$\\bullet$";
            case '…' -> "\\dots{}";
            case 'ß' -> "\\ss{}";
            case 'æ' -> "\\ae{}";
            case 'ø' -> "\\o{}";
            case 'Ø' -> "\\O{}";
            case 'ł' -> "\\l{}";
            case 'Ł' -> "\\L{}";
            default -> Character.isISOControl(code) ? " " : code < 128 ? Character.toString(code) : beyondAscii(code);
        };
    }

    /** An accented Latin letter as such; anything else by its number, since pdflatex would stop at it. */
    private static String beyondAscii(int code) {
        String parts = Normalizer.normalize(Character.toString(code), Normalizer.Form.NFD);
        int accent = parts.length() == 2 && Character.isLetter(parts.charAt(0)) && parts.charAt(0) < 128
                ? ACCENTS.indexOf(parts.charAt(1))
                : -1;
        return accent < 0
                ? String.format(Locale.ROOT, "{[}U+%04X{]}", code)
                : "\\" + ACCENT_COMMANDS.charAt(accent) + "{" + parts.charAt(0) + "}";
    }
}
