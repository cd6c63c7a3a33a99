package org.pvsbench.harness.report.figure;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;

/** Pictures of one size in a grid, with one key to their colours. */
public record Gallery(String title, String caption, List<Tile> tiles, List<Swatch> key) implements Figure {
    /** One picture, under its heading and smaller lines of detail. */
    public record Tile(String heading, List<String> details, BufferedImage picture) {}

    /** What a colour means. */
    public record Swatch(String label, Color colour) {}
}
