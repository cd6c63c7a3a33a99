package org.pvsbench.harness.report.figure;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOInvalidTreeException;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A sheet in pixels, at the resolution that publishers ask for. */
final class Png {
    static final int DOTS_PER_INCH = 300;
    static final double DOTS_PER_POINT = DOTS_PER_INCH / 72.0;

    private Png() {}

    static void write(Sheet sheet, OutputStream out) throws IOException {
        BufferedImage image = image(sheet);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, resolution(writer, image)));
        } finally {
            writer.dispose();
        }
    }

    static BufferedImage image(Sheet sheet) {
        BufferedImage image =
                new BufferedImage(dots(sheet.width()), dots(sheet.height()), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(DOTS_PER_POINT, DOTS_PER_POINT);
        sheet.paint(g);
        for (Sheet.Label label : sheet.labels()) {
            g.setColor(label.colour());
            g.fill(Typeface.outline(label.text(), label.size(), label.left(), label.baseline()));
        }
        g.dispose();
        return image;
    }

    private static int dots(int points) {
        return points * DOTS_PER_INCH / 72;
    }

    /** With this a word processor or LaTeX places the picture at its intended size. */
    private static IIOMetadata resolution(ImageWriter writer, BufferedImage image) throws IIOInvalidTreeException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        String dotsPerMetre = Long.toString(Math.round(DOTS_PER_INCH / 0.0254));
        IIOMetadataNode size = new IIOMetadataNode("pHYs");
        size.setAttribute("pixelsPerUnitXAxis", dotsPerMetre);
        size.setAttribute("pixelsPerUnitYAxis", dotsPerMetre);
        size.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(size);
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }
}
