package org.pvsbench.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** A line that barely clears a row of awkward portals must be kept by every conservative method. */
class PlantedLineTest {
    private static final int ROWS = 60;
    private static final List<String> METHODS =
            List.of("portal-flood", "portal-flood:clip=none", "merged-flood", "textbook-flood", "exact:work=1");

    /** Some portals are as small as {@code size}, as close as {@code gap}, or crossed with that sine. */
    @ParameterizedTest
    @CsvSource({"1, 1e-4, 2e-6, 4e6", "1e-5, 1e-2, 1e-3, 1000", "1e-7, 10, 0.3, 1000"})
    void noConservativeMethodLosesIt(double size, double gap, double sine, double fromOrigin) {
        int planted = 0;
        for (int seed = 0; seed < ROWS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Vector3d way = direction(random);
            Vector3d start = direction(random).mul(fromOrigin);
            Vector3d point = new Vector3d(start).add(way);
            List<Portal> portals = new ArrayList<>();
            for (int count = random.nextInt(2, 9); portals.size() < count; ) {
                Vector3d normal = direction(random).cross(way).normalize();
                normal.fma(random.nextInt(3) == 0 ? sine : random.nextDouble(0.2, 5), way);
                portals.add(portalRound(portals.size(), point, normal.normalize(), size, random));
                point.fma(random.nextInt(3) == 0 ? gap : random.nextDouble(20, 600), way);
            }
            PortalGraph graph = new PortalGraph(portals.size() + 1, portals, 1);
            int[] cells = IntStream.range(0, graph.cellCount()).toArray();
            int[] passed = IntStream.range(0, portals.size()).toArray();
            if (WitnessChecker.holds(graph, Witness.of(start, point.add(way), cells, passed))) {
                planted++;
                assertAllSeen(Scene.ofPortals("row " + seed, graph));
            }
        }
        assertThat(planted).isGreaterThan(ROWS / 2);
    }

    private static void assertAllSeen(Scene scene) {
        for (String method : METHODS) {
            try (Context context = new Context(1, 1)) {
                assertThat(Spec.parse(method).run(scene, context).matrix().pairCount())
                        .as("%s on %s", method, scene.name())
                        .isEqualTo(scene.shape().possiblePairs());
            }
        }
    }

    /** A rectangle that has the point a twentieth more than its clearance inside one corner. */
    private static Portal portalRound(int back, Vector3d point, Vector3d normal, double size, SplittableRandom random) {
        double width = random.nextBoolean() ? size : random.nextDouble(30, 200);
        double height = random.nextInt(4) == 0 ? width : random.nextDouble(200, 400);
        double margin = 1.05 * Math.min(Tolerances.CLEARANCE, width / 4);
        Vector3d across = direction(random).cross(normal).normalize();
        Vector3d up = new Vector3d(normal).cross(across);
        Vector3d corner = new Vector3d(point).fma(-margin, across).fma(-margin, up);
        Winding outline = Winding.of(List.of(
                corner,
                new Vector3d(corner).fma(width, across),
                new Vector3d(corner).fma(width, across).fma(height, up),
                new Vector3d(corner).fma(height, up)));
        return new Portal(back, back + 1, outline, Plane.through(point, normal));
    }

    private static Vector3d direction(SplittableRandom random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }
}
