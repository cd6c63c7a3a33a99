package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.scene.Scene;

/** The cameras from which pixel error is measured. */
public final class Cameras {
    public static final int DEFAULT_COUNT = 512;

    /** Players look mostly ahead. With a view of 90 degrees this still shows all but the very top and bottom. */
    static final double STEEPEST_PITCH_DEGREES = 30;

    /** Keeps these random numbers apart from a sampler's that has the same seed. */
    private static final long SALT = 0x43616d6572617321L;

    private Cameras() {}

    /** Spread uniformly through open space, facing anywhere. None if the level has no room for one. */
    public static List<Camera> scattered(Scene scene, long seed, int count) {
        OpenSpace space = new OpenSpace(scene.requireGeometry());
        SplittableRandom random = new SplittableRandom(seed ^ SALT);
        List<Camera> cameras = new ArrayList<>();
        while (cameras.size() < count) {
            Optional<Vector3d> eye = space.randomPoint(random);
            if (eye.isEmpty()) {
                break;
            }
            cameras.add(Camera.at(
                    eye.get(), 360 * random.nextDouble(), STEEPEST_PITCH_DEGREES * (2 * random.nextDouble() - 1)));
        }
        return List.copyOf(cameras);
    }
}
