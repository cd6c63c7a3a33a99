package org.pvsbench.harness.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;

/**
 * The look of a series. Each hue has a marker of its own, and each variant of a hue a line of its own, so that no two
 * styles differ by colour alone and all survive printing in grey.
 *
 * @param hue which colour and marker
 * @param variant 0 for a solid line and filled markers; 1 for dashed and hollow; further ones for other dashes
 */
public record Style(int hue, int variant) {
    /** Okabe and Ito's colours for colour-blind readers, less their yellow, and darker ones from Paul Tol's muted set. */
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
            new Look(0x117733, Symbol.CROSS),
            new Look(0x999933, Symbol.PLUS),
            new Look(0x777777, Symbol.LOZENGE));

    public static final int HUES = LOOKS.size();

    /** Lengths in points, alternately drawn and left out. */
    private static final List<List<Double>> DASHES =
            List.of(List.of(), List.of(3.0, 1.8), List.of(0.9, 1.5), List.of(5.0, 1.5, 0.9, 1.5));

    private record Look(int rgb, Symbol symbol) {}

    /** For a baseline, which is no method: grey, and told from other baselines by its dashes. */
    public static Style baseline(int index) {
        return new Style(HUES - 1, 2 + index % 2);
    }

    Color colour() {
        return new Color(LOOKS.get(hue % HUES).rgb());
    }

    Symbol symbol() {
        return LOOKS.get(hue % HUES).symbol();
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
