package org.pvsbench.level.export;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.joml.Vector3dc;

/** Coordinates as text that any tool reads: no exponent, no minus zero, and the same in every locale. */
final class Decimals {
    /** Far finer than any tolerance, yet coarse enough to turn rounding noise back into whole numbers. */
    private static final int PLACES = 9;

    private Decimals() {}

    /** The three coordinates, with a space between. */
    static String of(Vector3dc point) {
        return of(point.x()) + " " + of(point.y()) + " " + of(point.z());
    }

    private static String of(double value) {
        return new BigDecimal(value)
                .setScale(PLACES, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
