package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

class BeamTest {
    @Property(seed = "1", tries = 300)
    void holdsEveryLineThroughBothWindowsEvenWhenTheyCross(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Winding source = polygon(random, 0);
        Winding pass = polygon(random, random.nextDouble(0, 60));
        Beam beam = new Beam();
        beam.spanForwards(window(source), window(pass));

        for (int line = 0; line < 100; line++) {
            Vector3d from = pointIn(source, random);
            Vector3d through = pointIn(pass, random);
            if (source.plane().distance(through) > 0 && pass.plane().distance(from) < 0) {
                assertThat(holds(beam, from.lerp(through, random.nextDouble(1, 50)), 5e-8))
                        .isTrue();
            }
        }
    }

    @Property(seed = "2", tries = 300)
    void holdsNoPointThatLacksALine(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Winding source = polygon(random, 0);
        Winding pass = polygon(random, 200);
        Beam beam = new Beam();
        beam.spanForwards(window(source), window(pass));

        for (int i = 0; i < 100; i++) {
            Vector3d point = new Vector3d(random.nextDouble(-200, 200), random.nextDouble(-200, 200), 600);
            assertThat(seesThrough(point, pass, source)).isEqualTo(holds(beam, point, 0));
        }
    }

    @Property(seed = "3", tries = 300)
    void aMergedWindowIsTheHullOfBoth(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Plane plane = Plane.through(
                new Vector3d(), new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
        Winding first = polygonOn(plane, random, 0);
        Winding second = polygonOn(plane, random, 0);
        List<Vector3d> points = new ArrayList<>(first.points());
        points.addAll(second.points());
        Window merged = window(first);
        WindowHull hull = new WindowHull();

        hull.merge(merged, window(second));

        Vector3d area = Winding.of(Arrays.copyOf(merged.xyz, merged.length)).areaVector();
        assertThat(area.distance(ConvexOutline.of(points, plane).areaVector())).isLessThan(0.01);
        assertThat(hull.merge(merged, window(second))).isFalse();
    }

    private static boolean seesThrough(Vector3d eye, Winding pass, Winding source) {
        Winding rest = source;
        for (int i = 0; i < pass.size() && rest != null; i++) {
            Plane side = Plane.through(
                    eye,
                    pass.point(i)
                            .sub(eye)
                            .cross(pass.point((i + 1) % pass.size()).sub(eye)));
            rest = rest.clip(side.distance(pass.center()) > 0 ? side : side.flipped(), 0);
        }
        return rest != null;
    }

    private static boolean holds(Beam beam, Vector3d point, double leeway) {
        return !beam.misses(new double[] {point.x, point.y, point.z, leeway, leeway, leeway}, 0);
    }

    private static Winding polygon(SplittableRandom random, double z) {
        Vector3d normal = new Vector3d(random.nextDouble(-0.8, 0.8), random.nextDouble(-0.8, 0.8), 1);
        return polygonOn(Plane.through(new Vector3d(0, 0, z), normal), random, z);
    }

    private static Winding polygonOn(Plane plane, SplittableRandom random, double z) {
        List<Vector3d> points = new ArrayList<>();
        for (int i = random.nextInt(3, 12); i > 0; i--) {
            points.add(new Vector3d(
                    random.nextDouble(-40, 40), random.nextDouble(-40, 40), z + random.nextDouble(-40, 40)));
        }
        return ConvexOutline.of(points, plane);
    }

    /** Often near a corner or an edge, where a beam is most easily wrong. */
    private static Vector3d pointIn(Winding winding, SplittableRandom random) {
        Vector3d point = winding.point(random.nextInt(winding.size()));
        for (int i = 0; i < 2; i++) {
            point.lerp(winding.point(random.nextInt(winding.size())), Math.pow(random.nextDouble(), 4));
        }
        return point;
    }

    private static Window window(Winding winding) {
        Plane plane = winding.plane();
        Window window = new Window();
        window.set(
                winding.coordinates(),
                0,
                3 * winding.size(),
                new double[] {plane.nx(), plane.ny(), plane.nz(), plane.offset()},
                0);
        return window;
    }
}
