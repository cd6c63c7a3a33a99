package org.pvsbench.harness.report.figure;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Liberation Sans, which PDFBox carries and which has the widths of Arial and Helvetica.
 *
 * <p>It is read without AWT, whose fonts all fail on a machine that has none installed, as many servers do not. This
 * also makes a figure look the same wherever it is drawn.
 */
final class Typeface {
    private static final String RESOURCE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final TrueTypeFont FONT = load();
    private static final Map<Integer, Glyph> GLYPHS = new ConcurrentHashMap<>();

    /** At size 1, with y down. */
    private record Glyph(boolean exists, Shape outline, double advance) {}

    private Typeface() {}

    static InputStream open() {
        return Objects.requireNonNull(PDDocument.class.getResourceAsStream(RESOURCE), RESOURCE);
    }

    /** The text with each character that the font lacks given by its number, so that names stay distinct. */
    static String printable(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(code ->
                        glyph(code).exists() ? Character.toString(code) : String.format(Locale.ROOT, "[U+%04X]", code))
                .collect(Collectors.joining());
    }

    static double width(String text, double size) {
        return size
                * printable(text)
                        .codePoints()
                        .mapToDouble(code -> glyph(code).advance())
                        .sum();
    }

    static Shape outline(String text, double size, double left, double baseline) {
        Path2D outline = new Path2D.Double();
        AffineTransform pen = new AffineTransform(size, 0, 0, size, left, baseline);
        for (int code : printable(text).codePoints().toArray()) {
            outline.append(glyph(code).outline().getPathIterator(pen), false);
            pen.translate(glyph(code).advance(), 0);
        }
        return outline;
    }

    /** Breaks at spaces, and within a word that is too long for a line of its own. */
    static List<String> wrap(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("[\\p{Cc}\\s]+", " ").strip();
        while (!rest.isEmpty()) {
            int end = lengthThatFits(rest, size, width);
            int space = rest.lastIndexOf(' ', end);
            int cut = end < rest.length() && space > 0 ? space : end;
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).strip();
        }
        return lines;
    }

    private static int lengthThatFits(String text, double size, double width) {
        int end = 0;
        double used = 0;
        while (end < text.length()) {
            int next = text.offsetByCodePoints(end, 1);
            used += width(text.substring(end, next), size);
            if (used > width && end > 0) {
                break;
            }
            end = next;
        }
        return end;
    }

    private static Glyph glyph(int code) {
        return GLYPHS.computeIfAbsent(code, Typeface::read);
    }

    private static synchronized Glyph read(int code) {
        try {
            int id = FONT.getUnicodeCmapLookup().getGlyphId(code);
            double scale = 1.0 / FONT.getUnitsPerEm();
            Shape outline = FONT.getGlyph()
                    .getGlyph(id)
                    .getPath()
                    .createTransformedShape(AffineTransform.getScaleInstance(scale, -scale));
            return new Glyph(id != 0, outline, FONT.getAdvanceWidth(id) * scale);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TrueTypeFont load() {
        try (InputStream in = open()) {
            return new TTFParser().parse(new RandomAccessReadBuffer(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
