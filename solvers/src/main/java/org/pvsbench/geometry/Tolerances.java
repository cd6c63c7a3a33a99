package org.pvsbench.geometry;

/** Every tolerance that decides a result. Lengths are in level units. */
public final class Tolerances {
    private Tolerances() {}

    /**
     * The length δ that defines sight: a line counts when it meets each portal's plane at least this far inside every
     * edge. Without it, lines that graze an edge would make the answer depend on rounding.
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
}
