package org.pvsbench.geometry;

/** Where something lies against a plane. The front is the side that the normal points to. */
public enum Side {
    FRONT,
    BACK,
    ON,
    BOTH;

    /** The side of a point at a signed distance from the plane. */
    public static Side of(double distance, double tolerance) {
        if (distance > tolerance) {
            return FRONT;
        }
        return distance < -tolerance ? BACK : ON;
    }
}
