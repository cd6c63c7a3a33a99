package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3dc;
import org.pvsbench.scene.Scene;

/** The cameras from which pixel error is measured. */
public final class Cameras {
    public static final int DEFAULT_COUNT = 512;

    /** Players look mostly ahead. With a view of 90 degrees this still shows all but the very top and bottom. */
    static final double STEEPEST_PITCH_DEGREES = 30;

    /** Keeps these random numbers apart from a sampler's that has the same seed. */
    static final long SALT = 0x43616d6572617321L;

    private Cameras() {}

    /** Spread uniformly through open space, facing anywhere. None if the level has no room for one, or no faces. */
    public static List<Camera> scattered(Scene scene, long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed ^ SALT);
        List<Camera> cameras = new ArrayList<>();
        for (Vector3dc eye : Viewpoints.draw(scene, count, random.split())) {
            cameras.add(facingAnywhere(eye, random));
        }
        return List.copyOf(cameras);
    }

    static Camera facingAnywhere(Vector3dc eye, SplittableRandom random) {
        return Camera.at(eye, 360 * random.nextDouble(), STEEPEST_PITCH_DEGREES * (2 * random.nextDouble() - 1));
    }
}
