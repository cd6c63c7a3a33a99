package org.pvsbench.geometry;

import java.util.List;

/**
 * Every tolerance that decides a result. Lengths are in <i>working units</i>, which on Quake's scale are the level's
 * own. Any other level has a power of two for its working unit, so that converting a length rounds nothing.
 */
public final class Tolerances {
    private Tolerances() {}

    /**
     * The usual length δ that defines sight: a line counts when it meets each portal's plane at least this far inside
     * every edge. Without it, lines that graze an edge would make the answer depend on rounding.
     */
    public static final double CLEARANCE = 0.01;

    /**
     * The sine of the flattest angle at which a line that counts may cross a portal. Flatter lines would pass portals
     * that are coplanar but for rounding.
     */
    public static final double GRAZING = 1e-6;

    /** The length that a conservative flood may shave off a portal. Far below δ, so no line that counts is lost. */
    public static final double FLOOD_SLACK = 0.001;

    /** While cells are built, a point within this length of a plane lies on it. Files store planes as floats. */
    public static final double ON_PLANE = 0.001;

    /** Corners of a portal within this length of the outline without them are dropped: they are rounding noise. */
    public static final double OUTLINE_NOISE = 1e-4;

    /** The typical sizes that count as Quake's scale. Real levels have from 100 to 1,000. */
    private static final double LEAST_USUAL_SIZE = 64;

    private static final double GREATEST_USUAL_SIZE = 16_384;

    /** Any other typical size becomes 2¹⁰ working units or more, so scaling a level makes its δ no coarser. */
    private static final int SIZE_EXPONENT = 10;

    /** No coordinate becomes 2²³ working units, beyond which doubles would be too coarse for these lengths. */
    private static final int REACH_EXPONENT = 22;

    /** The working unit of a level, given the boxes round its parts: its portals, cells or solids. */
    public static double unitOf(List<Box> parts) {
        double size = typicalSize(parts);
        if (size == 0 || (size >= LEAST_USUAL_SIZE && size < GREATEST_USUAL_SIZE)) {
            return 1;
        }
        double reach = parts.stream().reduce(Box.EMPTY, Box::union).reach();
        return Math.scalb(
                1.0, Math.max(Math.getExponent(size) - SIZE_EXPONENT, Math.getExponent(reach) - REACH_EXPONENT));
    }

    /** The diagonal that a quarter of the boxes reach, which neither slivers nor a few huge parts can move. */
    public static double typicalSize(List<Box> parts) {
        double[] sizes = parts.stream()
                .filter(box -> !box.isEmpty())
                .mapToDouble(box -> box.size().length())
                .sorted()
                .toArray();
        return sizes.length == 0 ? 0 : sizes[(int) (3L * sizes.length / 4)];
    }
}
