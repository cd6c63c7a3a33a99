package org.pvsbench.harness.figure;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;

/** Pictures of one size in a grid, with one key to their colours. */
public record Gallery(String title, String caption, List<Tile> tiles, List<Swatch> key) implements Figure {
    /** One picture, with two lines of text above it. */
    public record Tile(String heading, String detail, BufferedImage picture) {}

    /** What a colour means. */
    public record Swatch(String label, Color colour) {}
}
