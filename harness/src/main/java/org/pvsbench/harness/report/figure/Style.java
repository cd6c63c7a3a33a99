package org.pvsbench.harness.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;

/**
 * The look of a series. Any two styles of unequal hue or variant differ in more than colour, so that they survive
 * printing in grey, and in more than their line, so that a series of one point can be told from the others.
 *
 * @param hue which marker, and by default which colour
 * @param variant 0 for a solid line and filled markers; 1 for dashed and hollow; further ones for other dashes and markers
 * @param highlighted drawn heavier, and over the others
 */
public record Style(int hue, int variant, Color colour, boolean highlighted) {

    /** Okabe and Ito's colours for colour-blind readers, less their yellow, and darker ones from Paul Tol's muted set, and a brown. */
    private static final List<Look> LOOKS = List.of(
            new Look(0x882255, Symbol.PENTAGON),
            new Look(0x332288, Symbol.TRIANGLE_RIGHT),
            new Look(0x009E73, Symbol.DIAMOND),
            new Look(0xD55E00, Symbol.SQUARE),
            new Look(0x56B4E9, Symbol.TRIANGLE_DOWN),
            new Look(0x000000, Symbol.STAR),
            new Look(0xCC79A7, Symbol.TRIANGLE_UP),
            new Look(0x0072B2, Symbol.CIRCLE),
            new Look(0xE69F00, Symbol.TRIANGLE_LEFT),
            new Look(0x7A4B00, Symbol.CROSS),
            new Look(0x999933, Symbol.PLUS),
            new Look(0x777777, Symbol.LOZENGE));

    public static final int HUES = LOOKS.size();

    /** Lengths in points, alternately drawn and left out. */
    private static final List<List<Double>> DASHES =
            List.of(List.of(), List.of(3.0, 1.8), List.of(0.9, 1.5), List.of(5.0, 1.5, 0.9, 1.5));

    private record Look(int rgb, Symbol symbol) {}

    public Style(int hue, int variant) {
        this(hue, variant, new Color(LOOKS.get(hue).rgb()), false);
    }

    /** For a baseline, which is no method: grey, and told from other baselines by its dashes. */
    public static Style baseline(int index) {
        return new Style(HUES - 1, 2 + index % 2);
    }

    public Style withVariant(int other) {
        return new Style(hue, other, colour, highlighted);
    }

    public Style withColour(Color other) {
        return new Style(hue, variant, other, highlighted);
    }

    public Style asHighlighted() {
        return new Style(hue, variant, colour, true);
    }

    /** The square of the distance between the two colours, with each channel weighted roughly as the eye does. */
    public int contrastWith(Style other) {
        int red = colour.getRed() - other.colour.getRed();
        int green = colour.getGreen() - other.colour.getGreen();
        int blue = colour.getBlue() - other.colour.getBlue();
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    Symbol symbol() {
        return LOOKS.get((hue + variant / 2) % HUES).symbol();
    }

    float lineWidth() {
        return highlighted ? 2 * Ink.SERIES_WIDTH : Ink.SERIES_WIDTH;
    }

    double markerRadius() {
        return highlighted ? 1.3 * Ink.MARKER_RADIUS : Ink.MARKER_RADIUS;
    }

    boolean isHollow() {
        return variant % 2 == 1;
    }

    List<Double> dashes() {
        return DASHES.get(variant % DASHES.size());
    }

    BasicStroke stroke(float width) {
        float[] lengths = new float[dashes().size()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = dashes().get(i).floatValue();
        }
        return new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, lengths.length == 0 ? null : lengths, 0);
    }
}
