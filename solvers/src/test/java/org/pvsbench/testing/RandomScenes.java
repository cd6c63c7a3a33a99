package org.pvsbench.testing;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.scene.Scene;

/** Seeded levels of up to about 70 cells for property tests: overlapping rooms and obstacles, turned any way. */
public final class RandomScenes {
    private RandomScenes() {}

    public static Scene scene(long seed) {
        return BspCompiler.compile("random-" + seed, operations(seed));
    }

    /**
     * A winding chain of hollows, with solids added between them. In half the scenes all lie on one coarse grid that is
     * turned as a whole, so that sides coincide but for rounding. In the others each solid is turned by itself.
     */
    public static CsgScene operations(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        boolean onGrid = random.nextBoolean();
        UnaryOperator<Solid> turnAll = turn(random);
        CsgScene scene = new CsgScene();
        Vector3d place = new Vector3d();
        for (int hollows = 3 + random.nextInt(4); hollows > 0; hollows--) {
            scene.subtract(turnAll.apply(solid(random, onGrid, 2, place)));
            if (random.nextBoolean()) {
                scene.add(
                        turnAll.apply(solid(random, onGrid, 1, step(random, 32).add(place))));
            }
            place.add(step(random, 64));
        }
        return scene.subtract(turnAll.apply(solid(random, onGrid, 1, place)));
    }

    /** The same operations, each turned and moved a little, so that sides that coincided now almost do. */
    public static CsgScene shaken(long seed, double degreesAndUnits) {
        Random random = new Random(seed);
        CsgScene scene = new CsgScene();
        for (CsgScene.Edit operation : operations(seed).operations()) {
            Vector3d shift = gaussian(random).mul(degreesAndUnits);
            Solid turned = operation.solid().rotated(gaussian(random), degreesAndUnits * random.nextGaussian());
            scene.apply(new CsgScene.Edit(turned.moved(shift.x, shift.y, shift.z), operation.material()));
        }
        return scene;
    }

    private static Vector3d gaussian(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private static Solid solid(Random random, boolean onGrid, int scale, Vector3d place) {
        double x = 16 * scale * (1 + random.nextInt(3));
        double y = 16 * scale * (1 + random.nextInt(3));
        double z = 16 * scale * (1 + random.nextInt(3));
        Solid shape = random.nextInt(4) == 0
                ? Solid.cylinder(3 + random.nextInt(4), x, -z, z)
                : Solid.box(-x, -y, -z, x, y, z);
        return (onGrid ? shape : turn(random).apply(shape)).moved(place.x, place.y, place.z);
    }

    private static UnaryOperator<Solid> turn(Random random) {
        Vector3d axis = gaussian(random);
        double degrees = 360 * random.nextDouble();
        return solid -> solid.rotated(axis, degrees);
    }

    private static Vector3d step(Random random, double length) {
        return new Vector3d(random.nextInt(3) - 1, random.nextInt(3) - 1, random.nextInt(3) - 1).mul(length);
    }
}
