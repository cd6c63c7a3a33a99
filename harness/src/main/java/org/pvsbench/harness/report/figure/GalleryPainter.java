package org.pvsbench.harness.report.figure;

import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Lays a gallery out in rows, with its key below. */
record GalleryPainter(Gallery gallery, Typesetting typesetting, Sheet sheet) {
    private static final int GAP = 8;

    /** Returns where the gallery ends. */
    double paint(double top) {
        List<Gallery.Tile> tiles = gallery.tiles();
        int columns = columns(tiles.size());
        int room = typesetting.width() - 2 * Sheet.MARGIN;
        int width = (room + GAP) / columns - GAP;
        double y = top;
        for (int first = 0; first < tiles.size(); first += columns) {
            y = paintRow(tiles.subList(first, Math.min(first + columns, tiles.size())), y, width) + GAP;
        }
        Legend key = new Legend(gallery.key().stream()
                .<Legend.Entry>map(swatch -> new Legend.OfArea(swatch.label(), swatch.colour()))
                .toList());
        return key.paintAcross(sheet, Sheet.MARGIN, y - 2, room);
    }

    /** As few as give the fewest rows, so that the pictures are large and the figure fits a page. */
    private int columns(int tiles) {
        int usual = typesetting.isWide() ? 4 : 2;
        int most = tiles > 2 * usual ? usual + 1 : usual;
        int rows = Math.max(1, (tiles + most - 1) / most);
        return Math.max(usual / 2, (tiles + rows - 1) / rows);
    }

    private double paintRow(List<Gallery.Tile> row, double top, int width) {
        double textBottom = top;
        for (int i = 0; i < row.size(); i++) {
            double y = sheet.paragraph(row.get(i).heading(), Ink.LABEL_SIZE, Ink.TEXT, left(i, width), top, width);
            for (String detail : row.get(i).details()) {
                y = sheet.paragraph(detail, Ink.CAPTION_SIZE, Ink.QUIET_TEXT, left(i, width), y, width);
            }
            textBottom = Math.max(textBottom, y);
        }
        int pictureTop = (int) Math.ceil(textBottom) + 2;
        int bottom = pictureTop;
        for (int i = 0; i < row.size(); i++) {
            BufferedImage picture = row.get(i).picture();
            int left = left(i, width);
            int height = Math.round((float) width * picture.getHeight() / picture.getWidth());
            sheet.draw(g -> {
                g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                // Given a transform instead of a box, the SVG writer resamples to one pixel a point.
                g.drawImage(picture, left, pictureTop, width, height, null);
                g.setColor(Ink.GRID);
                g.setStroke(Ink.THIN);
                g.drawRect(left, pictureTop, width, height);
            });
            bottom = Math.max(bottom, pictureTop + height);
        }
        return bottom;
    }

    private static int left(int column, int width) {
        return Sheet.MARGIN + column * (width + GAP);
    }
}
