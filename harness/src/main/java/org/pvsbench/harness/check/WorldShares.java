package org.pvsbench.harness.check;

/**
 * Measures of a matrix, each from 0 to 1, that keep their meaning when a level is cut into other cells.
 *
 * @param linesMissed of the witnesses, taken both ways: those whose one end does not see the other
 * @param placesSeen of the pairs of cameras, or of cells where there are none: those that see each other
 * @param pixelsWrong the mean pixel error at the cameras
 */
record WorldShares(double linesMissed, double placesSeen, double pixelsWrong) {
    /** For a mesh, which is never cut into other cells. */
    static final WorldShares NONE = new WorldShares(0, 0, 0);
}
