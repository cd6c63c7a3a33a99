package org.pvsbench.harness.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.stats.Estimate;
import org.w3c.dom.Document;

class FigureFilesTest {
    private static final String AWKWARD = "=a_b&c <é> 日";
    private static final Style BLUE = new Style(7, 0);
    private static final Typesetting NARROW = new Typesetting(Typesetting.Columns.ONE, true);

    /** One marker at 10 ms and 10%, and one at 1 s and zero. */
    private static final Chart CHART = new Chart(
            "Title",
            "Caption.",
            Axis.logarithmic("Time", "", Unit.SECONDS),
            List.of(Panel.of(
                    Axis.logarithmic("Missed", "share of all", Unit.SHARE),
                    List.of(new Series(AWKWARD, "", BLUE, List.of(point(1, 0), point(0.01, 0.1)))))),
            "");

    @TempDir
    static Path folder;

    private static FigureFiles written;

    @BeforeAll
    static void write() throws IOException {
        written = FigureFiles.write(CHART, NARROW, folder, "chart");
    }

    private static Point point(double x, double y) {
        return new Point("", Estimate.exactly(x), Estimate.exactly(y), Point.Role.ASIDE);
    }

    @Test
    void markersStandAtTheLabelsOfTheirValues() throws IOException {
        BufferedImage image = ImageIO.read(written.png().toFile());
        Sheet sheet = Sheet.of(CHART, NARROW);
        List<Rectangle> markers = patchesOf(
                BLUE.colour().getRGB(), image, (int) (label(sheet, "1 s").baseline() * Png.DOTS_PER_POINT));

        assertThat(image.getWidth()).isEqualTo(1000);
        assertThat(markers).hasSize(2);
        assertStandsAt(markers.get(0), label(sheet, "10 ms"), label(sheet, "10%"));
        assertStandsAt(markers.get(1), label(sheet, "1 s"), label(sheet, "0%"));
    }

    @Test
    void namesStayTextInSvgPdfAndCsv() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(written.svg().toFile());
        assertThat(svg.getDocumentElement().getAttribute("width")).isEqualTo("240pt");
        assertThat(svg.getDocumentElement().getTextContent()).contains(AWKWARD);
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("chart.pdf").toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(240);
            assertThat(new PDFTextStripper().getText(pdf)).contains("=a_b&c <é> [U+65E5]");
        }
        assertThat(Files.readAllLines(folder.resolve("chart.csv")).get(2))
                .isEqualTo("\"'" + AWKWARD + "\",,aside,Time,1,1,1,1,\"Missed (share of all)\",0,0,0,1");
    }

    @Test
    void everyFileRepeatsByteForByteInAnotherLocale(@TempDir Path other) throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            FigureFiles.write(CHART, NARROW, other, "chart");
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(written.files())
                .hasSize(5)
                .allSatisfy(
                        file -> assertThat(other.resolve(file.getFileName())).hasSameBinaryContentAs(file));
    }

    @Test
    void noTwoStylesDifferByColourAlone() {
        assertThat(IntStream.range(0, 4 * Style.HUES)
                        .mapToObj(i -> new Style(i % Style.HUES, i / Style.HUES))
                        .map(style -> List.of(style.symbol(), style.isHollow(), style.dashes())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aLongNameIsWrappedAndNotCut() {
        String name = "x".repeat(200);
        List<String> lines = Typeface.wrap("a " + name, 7, 100);
        assertThat(lines).allMatch(line -> Typeface.width(line, 7) <= 100);
        assertThat(String.join("", lines)).isEqualTo("a" + name);
    }

    private static void assertStandsAt(Rectangle marker, Sheet.Label below, Sheet.Label beside) {
        assertThat(marker.getCenterX() / Png.DOTS_PER_POINT)
                .isCloseTo(below.left() + Typeface.width(below.text(), below.size()) / 2, within(0.4));
        assertThat(marker.getCenterY() / Png.DOTS_PER_POINT)
                .isCloseTo(beside.baseline() - 0.35 * beside.size(), within(0.4));
    }

    private static Sheet.Label label(Sheet sheet, String text) {
        return sheet.labels().stream()
                .filter(label -> label.text().equals(text))
                .findFirst()
                .orElseThrow();
    }

    /** From left to right. */
    private static List<Rectangle> patchesOf(int rgb, BufferedImage image, int bottom) {
        List<Rectangle> patches = new ArrayList<>();
        for (int x = 0; x < image.getWidth(); x++) {
            for (int y = 0; y < bottom; y++) {
                if (image.getRGB(x, y) == rgb) {
                    if (patches.isEmpty() || x > patches.get(patches.size() - 1).getMaxX()) {
                        patches.add(new Rectangle(x, y, 1, 1));
                    }
                    patches.get(patches.size() - 1).add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return patches;
    }
}
