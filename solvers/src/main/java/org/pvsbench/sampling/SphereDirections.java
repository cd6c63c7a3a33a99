package org.pvsbench.sampling;

import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/** Unit vectors spread evenly over the sphere. */
public final class SphereDirections {
    /** Steps of this share of a circle leave no large gap, however many are taken. */
    public static final double GOLDEN_TURN = 0.3819660112501051;

    private SphereDirections() {}

    /** A Fibonacci lattice, as x, y and z of each vector in turn. */
    public static double[] lattice(int count) {
        double[] xyz = new double[3 * count];
        for (int i = 0; i < count; i++) {
            double z = 1 - (2 * i + 1.0) / count;
            double radius = Math.sqrt(1 - z * z);
            double angle = 2 * Math.PI * (i * GOLDEN_TURN % 1);
            xyz[3 * i] = radius * StrictMath.cos(angle);
            xyz[3 * i + 1] = radius * StrictMath.sin(angle);
            xyz[3 * i + 2] = z;
        }
        return xyz;
    }

    /** Every rotation is equally likely: the quaternion is a uniform point in the unit ball, made of length 1. */
    public static Matrix3d randomRotation(SplittableRandom random, Matrix3d dest) {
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
