package org.pvsbench.proof.checker;

/**
 * Says that a line from s to t, where it goes forward through the plane {@code at}, is on or in front of {@code inside}.
 * With A and I for the values of those planes, that is A(t)·I(s) − A(s)·I(t) ≥ 0, which is linear in s and in t.
 */
record LineCondition(ExactPlane at, ExactPlane inside) {
    /** Covers whatever is lost where a product is too small for a double. */
    private static final double UNDERFLOW = 0x1p-500;

    /** The left side, times the scales of both corners. */
    Exact value(ExactCorner s, ExactCorner t) {
        return at.at(t).times(inside.at(s)).minus(at.at(s).times(inside.at(t)));
    }

    /**
     * For each corner s of the source, and within that each corner t of the target, a double that the left side cannot
     * exceed. Half of the allowance for error is spare, and covers the rounding of a weighted sum of such bounds.
     */
    double[] upperBounds(ExactWindow source, ExactWindow target) {
        double[] atS = at.roughlyAt(source.roughCorners());
        double[] atT = at.roughlyAt(target.roughCorners());
        double[] insideS = inside.roughlyAt(source.roughCorners());
        double[] insideT = inside.roughlyAt(target.roughCorners());
        double reach = Math.max(source.reach(), target.reach());
        double atError = at.error(reach);
        double insideError = inside.error(reach);
        double[] bounds = new double[atS.length * atT.length];
        for (int s = 0, entry = 0; s < atS.length; s++) {
            for (int t = 0; t < atT.length; t++, entry++) {
                double error = atError * (Math.abs(insideS[s]) + Math.abs(insideT[t]) + 2 * insideError)
                        + insideError * (Math.abs(atS[s]) + Math.abs(atT[t]));
                bounds[entry] = atT[t] * insideS[s] - atS[s] * insideT[t] + (error + UNDERFLOW);
            }
        }
        return bounds;
    }
}
