package org.pvsbench.harness.figure;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;

/** A sheet as SVG at its printed size, with text that can be selected and edited. */
final class Svg {
    private static final Pattern NEEDLESS_DIGITS = Pattern.compile("(\\.\\d{3})\\d+");
    private static final Pattern FORBIDDEN_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private Svg() {}

    static String of(Sheet sheet, String title) throws IOException {
        StringBuilder svg = new StringBuilder(
                String.format(Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
                width="%1$dpt" height="%2$dpt" viewBox="0 0 %1$d %2$d" font-family="%3$s">
                  <title>%4$s</title>""", sheet.width(), sheet.height(), Typeface.FAMILIES, text(title)));
        svg.append(shapes(sheet));
        for (Sheet.Label label : sheet.labels()) {
            svg.append(String.format(
                    Locale.ROOT,
                    "  <text x=\"%.2f\" y=\"%.2f\" font-size=\"%.1f\" fill=\"#%06X\">%s</text>\n",
                    label.left(),
                    label.baseline(),
                    label.size(),
                    label.colour().getRGB() & 0xFFFFFF,
                    text(label.text())));
        }
        return svg.append("</svg>\n").toString();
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

    private static String text(String plain) {
        return FORBIDDEN_IN_XML
                .matcher(plain)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
