package org.pvsbench.harness.report.figure;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A sheet as SVG at its printed size. Letters are outlines, each defined once, because a reader's substitute for the
 * font would overrun the layout. Unseen text lies over them, to be searched and copied.
 */
final class Svg {
    /** Outlines are stored at this size, at which whole numbers are exact enough. */
    private static final int LETTER_SIZE = 1000;

    /** For each kind of segment of a {@link PathIterator}, its command and its count of numbers. */
    private static final String SEGMENT_COMMANDS = "MLQCZ";

    private static final int[] SEGMENT_NUMBERS = {2, 2, 4, 6, 0};

    private static final Pattern NEEDLESS_DIGITS = Pattern.compile("(\\.\\d{3})\\d+");
    private static final Pattern FORBIDDEN_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private Svg() {}

    static String of(Sheet sheet, String title) throws IOException {
        String letters = sheet.labels().stream()
                .flatMapToInt(label -> Typeface.printable(label.text()).codePoints())
                .distinct()
                .mapToObj(Svg::letter)
                .collect(Collectors.joining());
        String labels = sheet.labels().stream().map(Svg::label).collect(Collectors.joining());
        return String.format(
                Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
                width="%1$dpt" height="%2$dpt" viewBox="0 0 %1$d %2$d" font-family="Arial, sans-serif">
                  <title>%3$s</title>
                  <defs>
                %4$s  </defs>%5$s%6$s</svg>
                """, sheet.width(), sheet.height(), text(title), letters, shapes(sheet), labels);
    }

    /** What VectorGraphics2D writes inside its own root element, which knows sizes in pixels only. */
    private static String shapes(Sheet sheet) throws IOException {
        VectorGraphics2D g = new VectorGraphics2D();
        sheet.paint(g);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new SVGProcessor()
                .getDocument(g.getCommands(), new PageSize(sheet.width(), sheet.height()))
                .writeTo(out);
        String whole = out.toString(StandardCharsets.UTF_8);
        String inside = whole.substring(whole.indexOf('>', whole.indexOf("<svg ")) + 1, whole.lastIndexOf("</svg>"));
        return NEEDLESS_DIGITS.matcher(inside).replaceAll("$1");
    }

    private static String letter(int code) {
        StringBuilder path = new StringBuilder("    <path id=\"c" + code + "\" d=\"");
        double[] numbers = new double[6];
        PathIterator segments =
                Typeface.outline(Character.toString(code), LETTER_SIZE, 0, 0).getPathIterator(null);
        for (; !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(numbers);
            path.append(SEGMENT_COMMANDS.charAt(kind));
            for (int i = 0; i < SEGMENT_NUMBERS[kind]; i++) {
                path.append(i == 0 ? "" : " ").append(Math.round(numbers[i]));
            }
        }
        return path.append("\"/>\n").toString();
    }

    private static String label(Sheet.Label label) {
        StringBuilder letters = new StringBuilder();
        double x = 0;
        for (int code : Typeface.printable(label.text()).codePoints().toArray()) {
            letters.append("<use xlink:href=\"#c" + code + "\" x=\"" + Math.round(x) + "\"/>");
            x += Typeface.width(Character.toString(code), LETTER_SIZE);
        }
        return String.format(
                Locale.ROOT,
                """
                  <g transform="translate(%.2f %.2f) scale(%.4f)" fill="#%06X">%s
                    <text font-size="%d" fill-opacity="0">%s</text></g>
                """,
                label.left(),
                label.baseline(),
                label.size() / LETTER_SIZE,
                label.colour().getRGB() & 0xFFFFFF,
                letters,
                LETTER_SIZE,
                text(label.text()));
    }

    private static String text(String plain) {
        return FORBIDDEN_IN_XML
                .matcher(plain)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
