package org.pvsbench.sampling;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/** Unit vectors spread evenly over the sphere. */
final class SphereDirections {
    private static final double GOLDEN_TURN = 0.3819660112501051;

    private SphereDirections() {}

    /**
     * A Fibonacci lattice, as x, y and z of each vector in turn. The order runs round the sphere band by band, so
     * that rays cast in it mostly take the way of the one before, which the processor then predicts.
     */
    static double[] lattice(int count) {
        int bandSize = (int) Math.ceil(4 * Math.sqrt(count));
        long[] order = new long[count];
        Arrays.setAll(order, i -> (long) (turn(i) * Integer.MAX_VALUE) << Integer.SIZE | i);
        for (int start = 0; start < count; start += bandSize) {
            Arrays.sort(order, start, Math.min(count, start + bandSize));
        }
        double[] xyz = new double[3 * count];
        for (int at = 0; at < count; at++) {
            int i = (int) order[at];
            double z = 1 - (2 * i + 1.0) / count;
            double radius = Math.sqrt(1 - z * z);
            xyz[3 * at] = radius * StrictMath.cos(2 * Math.PI * turn(i));
            xyz[3 * at + 1] = radius * StrictMath.sin(2 * Math.PI * turn(i));
            xyz[3 * at + 2] = z;
        }
        return xyz;
    }

    private static double turn(int index) {
        return index * GOLDEN_TURN % 1;
    }

    /** Every rotation is equally likely: the quaternion is a uniform point in the unit ball, made of length 1. */
    static Matrix3d randomRotation(SplittableRandom random, Matrix3d dest) {
        Quaterniond turn = new Quaterniond();
        do {
            turn.set(signed(random), signed(random), signed(random), signed(random));
        } while (turn.lengthSquared() > 1 || turn.lengthSquared() == 0);
        return dest.rotation(turn.normalize());
    }

    private static double signed(SplittableRandom random) {
        return 2 * random.nextDouble() - 1;
    }
}
