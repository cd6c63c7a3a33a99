package org.pvsbench.lines;

import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.PortalGraph;

/**
 * What keeps a walk's rounding from deciding anything, so that the exact checker accepts each line that it reports.
 *
 * @param unit the graph's {@link PortalGraph#sightUnit() sight unit}
 * @param rounding a length above the error in where a line meets a plane
 * @param flattest the sine of the flattest angle at which a plane is crossed, since that error grows as it shrinks
 */
record WalkLimits(double unit, double rounding, double flattest) {
    private static final double ROUNDING = 1e-6;
    private static final double FLATTEST = 10 * Tolerances.GRAZING;

    /** Beyond this many units from the origin doubles are coarse, and both limits grow with the distance. */
    private static final double NEAR_ORIGIN = 0x1p19;

    static WalkLimits of(PortalGraph graph) {
        double unit = graph.sightUnit();
        double coarseness = Math.max(1, graph.reach() / unit / NEAR_ORIGIN);
        return new WalkLimits(unit, ROUNDING * unit * coarseness, Math.min(0.01, FLATTEST * coarseness * coarseness));
    }
}
