package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.scene.Scene;

/**
 * A seeded tour of a level: from one random place to the next by a short way through the portals, at an even pace and
 * looking ahead. It knows no gravity, and passes through detail, inside which it takes no frame.
 */
public final class Walk {
    public static final int DEFAULT_FRAMES = 300;

    private static final int GOALS = 12;

    /** Where a frame's place is not open, this many later places within its stride are tried. */
    private static final int TRIES_PER_FRAME = 16;

    /** How far along the route the camera looks, in working units: far enough to smooth the route's corners. */
    private static final double LOOK_AHEAD = 128;

    /** Keeps these random numbers apart from those of the scattered cameras. */
    private static final long SALT = 0x57616c6b696e6721L;

    private final List<Vector3dc> corners;
    private final double[] distanceToCorner;

    private Walk(List<Vector3dc> corners) {
        this.corners = corners;
        distanceToCorner = new double[corners.size()];
        for (int i = 1; i < corners.size(); i++) {
            distanceToCorner[i] = distanceToCorner[i - 1] + corners.get(i).distance(corners.get(i - 1));
        }
    }

    /** At most {@code frames} cameras, in the order walked. None if the level has no room for one, or no faces. */
    public static List<Camera> through(Scene scene, long seed, int frames) {
        OpenSpace space = new OpenSpace(scene.requireGeometry());
        List<Vector3dc> goals = Viewpoints.draw(scene, GOALS, new SplittableRandom(seed ^ SALT));
        return goals.isEmpty() ? List.of() : new Walk(tour(goals, space, new Routes(scene))).film(space, frames);
    }

    /** Levels have closed pockets, so goals are sorted into tours by which can be reached. The one with most wins. */
    private static List<Vector3dc> tour(List<Vector3dc> goals, OpenSpace space, Routes routes) {
        List<Vector3dc> best = List.of();
        int mostGoals = 0;
        for (List<Vector3dc> left = goals; left.size() > mostGoals; ) {
            List<Vector3dc> corners = new ArrayList<>(List.of(left.get(0)));
            List<Vector3dc> unreached = new ArrayList<>();
            for (Vector3dc goal : left.subList(1, left.size())) {
                List<Vector3dc> route =
                        routes.between(space.cellAt(corners.get(corners.size() - 1)), space.cellAt(goal));
                corners.addAll(route);
                (route.isEmpty() ? unreached : corners).add(goal);
            }
            if (left.size() - unreached.size() > mostGoals) {
                mostGoals = left.size() - unreached.size();
                best = corners;
            }
            left = unreached;
        }
        return best;
    }

    private List<Camera> film(OpenSpace space, int frames) {
        double stride = distanceToCorner[corners.size() - 1] / frames;
        List<Camera> cameras = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            for (int attempt = 0; attempt < TRIES_PER_FRAME; attempt++) {
                Camera camera = cameraAt(
                        stride * (frame + (double) attempt / TRIES_PER_FRAME),
                        space.geometry().unit());
                if (space.holds(camera.eye())) {
                    cameras.add(camera);
                    break;
                }
            }
        }
        return List.copyOf(cameras);
    }

    private Camera cameraAt(double distance, double unit) {
        Vector3d eye = pointAt(distance);
        Vector3d ahead = pointAt(distance + LOOK_AHEAD * unit).sub(eye);
        double yaw = StrictMath.toDegrees(StrictMath.atan2(ahead.y, ahead.x));
        double pitch = StrictMath.toDegrees(StrictMath.atan2(ahead.z, StrictMath.hypot(ahead.x, ahead.y)));
        double steepest = Cameras.STEEPEST_PITCH_DEGREES;
        return Camera.at(eye, yaw, Math.max(-steepest, Math.min(steepest, pitch)));
    }

    private Vector3d pointAt(double distance) {
        int found = Arrays.binarySearch(distanceToCorner, distance);
        int next = found < 0 ? ~found : found;
        if (found >= 0 || next == corners.size()) {
            return new Vector3d(corners.get(Math.min(next, corners.size() - 1)));
        }
        double share = (distance - distanceToCorner[next - 1]) / (distanceToCorner[next] - distanceToCorner[next - 1]);
        return corners.get(next - 1).lerp(corners.get(next), share, new Vector3d());
    }
}
