package org.pvsbench.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class CollisionTest {
    private static final int MOVES = 400;

    @Test
    void theFirstContactIsThatOfBruteForceOnARealLevel() {
        Scene scene = Levels.open(TestFiles.corpus("quake/lq_e1m1.bsp").toString());
        Geometry geometry = scene.requireGeometry();
        RuntimeLevel level = RuntimeLevel.of(geometry).withPvs(scene.storedPvs().orElseThrow());
        List<Triangle> triangles = triangles(geometry);
        SplittableRandom random = new SplittableRandom(1);
        int contacts = 0;
        long offered = 0;
        for (int moves = 0; moves < MOVES; ) {
            Vector3d from = TrackerTest.pointIn(
                    geometry.cells().get(random.nextInt(scene.cellCount())).bounds(), random);
            Vector3d step = TrackerTest.direction(random).mul(random.nextDouble(1, 128));
            double radius = random.nextDouble(0.01, 24);
            int cell = level.cellAt(from);
            if (cell < 0
                    || geometry.cells().get(cell).sky()
                    || geometry.tree().leafAt(from.x, from.y, from.z).solid()
                    || triangles.stream().anyMatch(triangle -> triangle.touches(from, radius))) {
                continue;
            }
            BitSet faces = level.collisionFaces(from, new Vector3d(from).add(step), radius);
            double first = 1;
            double firstOffered = 1;
            for (Triangle triangle : triangles) {
                double time = triangle.timeOfContact(from, step, radius);
                first = Math.min(first, time);
                firstOffered = faces.get(triangle.face()) ? Math.min(firstOffered, time) : firstOffered;
            }
            assertThat(firstOffered)
                    .as("from %s by %s, radius %s", from, step, radius)
                    .isEqualTo(first);
            moves++;
            contacts += first < 1 ? 1 : 0;
            offered += faces.cardinality();
        }
        assertThat(contacts).isGreaterThan(MOVES / 4);
        assertThat(offered / MOVES).isLessThan(geometry.faces().size() / 100);
    }

    private record Triangle(int face, Vector3d a, Vector3d b, Vector3d c) {
        boolean touches(Vector3d centre, double radius) {
            Vector3d nearest = new Vector3d();
            Intersectiond.findClosestPointOnTriangle(a, b, c, centre, nearest);
            return nearest.distance(centre) <= radius;
        }

        /** As a share of the step; 1 if there is none. JOML also reports contacts that lie in the past. */
        double timeOfContact(Vector3d from, Vector3d step, double radius) {
            Vector4d contact = new Vector4d();
            int feature = Intersectiond.intersectSweptSphereTriangle(
                    from.x, from.y, from.z, radius, step.x, step.y, step.z, a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z,
                    1e-12, 1, contact);
            return feature == 0 || contact.w < 0 ? 1 : contact.w;
        }
    }

    private static List<Triangle> triangles(Geometry geometry) {
        return IntStream.range(0, geometry.faces().size())
                .boxed()
                .flatMap(face ->
                        geometry.faces().get(face).polygons().stream().flatMap(polygon -> fan(face, polygon).stream()))
                .toList();
    }

    private static List<Triangle> fan(int face, Winding polygon) {
        return IntStream.range(2, polygon.size())
                .filter(i -> Winding.of(List.of(polygon.point(0), polygon.point(i - 1), polygon.point(i)))
                                .area()
                        > 1e-3)
                .mapToObj(i -> new Triangle(face, polygon.point(0), polygon.point(i - 1), polygon.point(i)))
                .toList();
    }
}
