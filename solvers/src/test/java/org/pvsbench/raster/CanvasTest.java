package org.pvsbench.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

class CanvasTest {
    private static final View ALONG_X = View.cube(new Vector3d()).get(0);

    /** A square at {@code x} that faces the origin. */
    private static Winding square(double x, double halfSide) {
        return Winding.of(
                x, halfSide, -halfSide, x, -halfSide, -halfSide, x, -halfSide, halfSide, x, halfSide, halfSide);
    }

    private static Vector3d randomPoint(SplittableRandom random) {
        return new Vector3d(random.nextDouble(-9, 9), random.nextDouble(-9, 9), random.nextDouble(-9, 9));
    }

    private static List<Winding> randomTriangles(SplittableRandom random) {
        List<Winding> triangles = new ArrayList<>();
        while (triangles.size() < 20) {
            triangles.add(Winding.of(List.of(randomPoint(random), randomPoint(random), randomPoint(random))));
        }
        return triangles;
    }

    /** Half of these are mirrored. */
    private static View randomView(SplittableRandom random) {
        Quaterniond turn =
                new Quaterniond().rotationXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7));
        return new View(
                randomPoint(random).mul(0.2),
                turn.transform(new Vector3d(random.nextBoolean() ? 1 : -1, 0, 0)),
                turn.transform(new Vector3d(0, 1, 0)),
                turn.transform(new Vector3d(0, 0, 1)));
    }

    private static Canvas painted(Canvas canvas, View view, List<Winding> polygons) {
        canvas.begin(view);
        for (int id = 0; id < polygons.size(); id++) {
            canvas.draw(polygons.get(id), id);
        }
        return canvas;
    }

    @Test
    void theNearerPolygonShowsAndBacksDoNot() {
        Canvas canvas = painted(
                new Canvas(8),
                ALONG_X,
                List.of(square(4, 1), square(8, 4), square(2, 2).reversed()));
        assertThat(List.of(canvas.idAt(3, 4), canvas.idAt(2, 4), canvas.idAt(1, 4)))
                .containsExactly(0, 1, Canvas.NOTHING);
        assertThat(canvas.depthAt(2, 4)).isCloseTo(8, within(1e-5));
        assertThat(canvas.depthAt(1, 4)).isInfinite();
        assertThat(canvas.draw(square(16, 4), 3))
                .as("hidden pixels are counted")
                .isEqualTo(4);
    }

    @Test
    void aScanGivesRunsOfOneId() {
        List<String> runs = new ArrayList<>();
        painted(new Canvas(4), ALONG_X, List.of(square(4, 2), square(8, 9)))
                .scan((id, from, to, y) -> runs.add(y + ":" + id + "@" + from + "-" + to));
        assertThat(runs)
                .containsExactly(
                        "0:1@0-4", "1:1@0-1", "1:0@1-3", "1:1@3-4", "2:1@0-1", "2:0@1-3", "2:1@3-4", "3:1@0-4");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.99, 0.999999})
    void aClosedRoomCoversEachPixelOnceEvenFromBesideAWall(double offCentre) {
        Box room = new Box(-1, -1, -1, 1, 1, 1);
        Canvas canvas = new Canvas(33);
        for (View view : View.cube(new Vector3d(offCentre))) {
            canvas.begin(view);
            int covered = 0;
            for (Plane side : room.halfSpaces()) {
                Winding wall = Winding.covering(side, room);
                for (Plane other : room.halfSpaces()) {
                    wall = wall.clip(other, 1e-9);
                }
                covered += canvas.draw(wall, 0);
            }
            int[] shown = {0};
            canvas.scan((id, from, to, y) -> shown[0] += to - from);
            assertThat(List.of(covered, shown[0])).containsOnly(33 * 33);
        }
    }

    @Property(seed = "1", tries = 20)
    void eachPixelShowsWhatItsRayHits(@ForAll long seed, @ForAll @IntRange(min = 1, max = 37) int resolution) {
        SplittableRandom random = new SplittableRandom(seed);
        View view = randomView(random);
        List<Winding> triangles = randomTriangles(random);
        Canvas canvas = painted(new Canvas(resolution), view, triangles);
        for (int pixel = 0; pixel < resolution * resolution; pixel++) {
            int x = pixel % resolution;
            int y = pixel / resolution;
            int nearest = Canvas.NOTHING;
            double depth = Double.POSITIVE_INFINITY;
            for (int id = 0; id < triangles.size(); id++) {
                double hit = hitDepth(triangles.get(id), view, canvas.direction(x, y, new Vector3d()));
                nearest = hit < depth ? id : nearest;
                depth = Math.min(depth, hit);
            }
            assertThat(canvas.idAt(x, y)).isEqualTo(nearest);
            assertThat(canvas.depthAt(x, y)).isCloseTo(depth, withinPercentage(0.01));
        }
    }

    private static double hitDepth(Winding polygon, View view, Vector3d direction) {
        Plane plane = polygon.plane();
        double height = plane.distance(view.eye());
        double depth = -height / plane.normal().dot(direction);
        Vector3d point = new Vector3d(view.eye()).fma(depth, direction);
        boolean hits =
                height > 0 && depth > 0 && polygon.edgePlanes().stream().allMatch(edge -> edge.distance(point) > 0);
        return hits ? depth : Double.POSITIVE_INFINITY;
    }

    @Property(seed = "2", tries = 30)
    void vectorAndScalarKernelsGiveTheSameBits(@ForAll long seed, @ForAll @IntRange(min = 1, max = 67) int resolution) {
        assertThat(SpanKernel.fastest()).as("the tests run with the Vector API").isNotInstanceOf(ScalarKernel.class);
        assertThat(everyResult(SpanKernel.fastest(), seed, resolution))
                .isEqualTo(everyResult(new ScalarKernel(), seed, resolution));
    }

    private static List<Number> everyResult(SpanKernel kernel, long seed, int resolution) {
        SplittableRandom random = new SplittableRandom(seed);
        Canvas canvas = painted(new Canvas(resolution, kernel), randomView(random), randomTriangles(random));
        List<Number> results = new ArrayList<>();
        for (int pixel = 0; pixel < resolution * resolution; pixel++) {
            results.add(canvas.idAt(pixel % resolution, pixel / resolution));
            results.add(canvas.depthAt(pixel % resolution, pixel / resolution));
        }
        for (Winding probe : randomTriangles(random)) {
            canvas.anyUnhidden(probe, probe.plane(), (x, y) -> !results.add(y * resolution + x));
        }
        return results;
    }

    @Test
    void onlyPixelsBeforeTheDepthAreUnhidden() {
        Canvas canvas = painted(new Canvas(8), ALONG_X, List.of(square(4, 1)));
        Winding behind = square(8, 4);
        List<Integer> offered = new ArrayList<>();
        assertThat(canvas.anyUnhidden(behind, behind.plane(), (x, y) -> !offered.add(canvas.idAt(x, y))))
                .isFalse();
        assertThat(offered).hasSize(12).containsOnly(Canvas.NOTHING);
        assertThat(canvas.anyUnhidden(square(8, 2), behind.plane(), (x, y) -> true))
                .isFalse();
    }
}
