package org.pvsbench.harness.report.figure;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A sheet as a page of its own size, with the font embedded. */
final class Pdf {
    private Pdf() {}

    static void write(Sheet sheet, OutputStream out) throws IOException {
        try (PDDocument document = new PDDocument();
                InputStream font = Typeface.open()) {
            PDPage page = new PDPage(new PDRectangle(sheet.width(), sheet.height()));
            document.addPage(page);
            PdfBoxGraphics2D g = new PdfBoxGraphics2D(document, sheet.width(), sheet.height());
            sheet.paint(g);
            g.dispose();
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawForm(g.getXFormObject());
                writeLabels(sheet, content, PDType0Font.load(document, font));
            }
            // The default identifier comes from the clock, and packed objects need a newer PDF than pdflatex writes.
            document.setDocumentId(0L);
            document.save(out, CompressParameters.NO_COMPRESSION);
        }
    }

    private static void writeLabels(Sheet sheet, PDPageContentStream content, PDFont font) throws IOException {
        for (Sheet.Label label : sheet.labels()) {
            content.beginText();
            content.setFont(font, (float) label.size());
            content.setNonStrokingColor(label.colour());
            content.newLineAtOffset((float) label.left(), (float) (sheet.height() - label.baseline()));
            content.showText(Typeface.printable(label.text()));
            content.endText();
        }
    }
}
