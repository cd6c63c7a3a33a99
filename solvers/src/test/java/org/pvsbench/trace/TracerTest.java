package org.pvsbench.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

class TracerTest {
    private static final ViewCell CELL = ViewCell.of(new Box(-1, -1, -1, 1, 1, 1));
    private static final Vector3d ORIGIN = new Vector3d();

    private final SplittableRandom random = new SplittableRandom(7);

    @ParameterizedTest
    @CsvSource({"1, 0", "1e-12, 0", "1e15, 0", "1, 1e8"})
    void findsTheTriangleThatTestingEveryOneFinds(double unit, double shift) {
        Mesh mesh = soup(300, unit, shift);
        Tracer tracer = new Tracer(mesh, new ScalarTraversal(TriangleTree.of(mesh.triangles())));
        int hits = 0;
        for (int ray = 0; ray < 500; ray++) {
            Vector3d origin = point().mul(unit).add(shift, shift, shift);
            Vector3d direction = ray % 5 == 0 ? new Vector3d().setComponent(ray % 3, ray % 2 - 0.5) : point();
            double[] distances = IntStream.range(0, 300)
                    .mapToDouble(triangle -> distanceTo(mesh.triangles(), triangle, origin, direction))
                    .toArray();
            double least = Arrays.stream(distances).min().orElseThrow();
            int nearest = tracer.nearest(origin, direction);
            assertThat(nearest == Tracer.NOTHING).isEqualTo(Double.isInfinite(least));
            if (nearest != Tracer.NOTHING) {
                hits++;
                assertThat(distances[nearest]).isEqualTo(least);
                assertThat(tracer.distance()).isCloseTo(least, within(1e-9 * least));
                for (int triangle = 0; triangle < 300; triangle++) {
                    MeshWitness witness = tracer.confirm(0, origin, direction, triangle);
                    if (Double.isFinite(distances[triangle])) {
                        assertThat(witness != null).isEqualTo(triangle == nearest);
                    }
                }
            }
        }
        assertThat(hits).isGreaterThan(200);
    }

    @Test
    void bothTraversalsOfferTheSameTriangles() {
        TriangleTree tree = TriangleTree.of(soup(301, 1, 0).triangles());
        for (int ray = 0; ray < 200; ray++) {
            Vector3d origin = point();
            Vector3d direction = point();
            assertThat(offered(Traversal.fastest(tree), origin, direction))
                    .isEqualTo(offered(new ScalarTraversal(tree), origin, direction));
        }
    }

    @Test
    void nothingSlipsThroughASeamWithATJunction() {
        // A slanted wall, whose left triangle meets two on the right along the line from (4, 0, -4) to (6, 0, 4).
        Tracer tracer = new Tracer(mesh(
                BackFaces.TWO_SIDED,
                new double[] {4, 0, -4, 6, 0, 4, 5, -9, 0},
                new double[] {4, 0, -4, 5, 0, 0, 5, 9, 0},
                new double[] {5, 0, 0, 6, 0, 4, 5, 9, 0}));
        for (int ray = 0; ray < 2000; ray++) {
            double along = ray % 10 == 0 ? 0 : random.nextDouble(-1, 1);
            Vector3d origin = point();
            assertThat(tracer.nearest(origin, new Vector3d(5 + along, 0, 4 * along).sub(origin)))
                    .isNotEqualTo(Tracer.NOTHING);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0x1p-356, 0x1p-358})
    void aStartOnAWallSeesNothingEvenWhereProductsUnderflow(double unit) {
        double[][] targetAndWall = {{10, -4, -4, 10, 0, 4, 10, 4, -4}, {-9, 4, 5, 3, -8, 5, 4, 3, -7}};
        for (double[] triangle : targetAndWall) {
            Arrays.setAll(triangle, at -> triangle[at] * unit);
        }
        Tracer tracer = new Tracer(mesh(BackFaces.TWO_SIDED, targetAndWall));
        for (int ray = 0; ray < 200; ray++) {
            Vector3d start = point().mul(64).round().mul(unit / 64);
            start.z = -start.x - start.y;
            assertThat(tracer.sees(0, start, 0, 0.3, 0.3)).isFalse();
        }
    }

    @Test
    void aTieBlocksNothingButTheLeastStepBehindDoes() {
        double[] wall = {4, -4, -4, 6, 0, 4, 4, 4, -4};
        double[] decal = {4.75, -1, -1, 5.25, 0, 1, 4.75, 1, -1};
        double[] behind = {Math.nextUp(4.75), -1, -1, 5.25, 0, 1, 4.75, 1, -1};
        double[] noArea = {2, 0, -9, 2, 0, 0, 2, 0, 9};
        Tracer tracer = new Tracer(mesh(BackFaces.TWO_SIDED, wall, wall, decal, behind, noArea));

        assertThat(IntStream.range(0, 5).filter(triangle -> tracer.sees(0, ORIGIN, triangle, 0.5, 0.25)))
                .containsExactly(0, 1, 2);
        tracer.nearest(ORIGIN, new Vector3d(1, 0, 0));
        assertThat(IntStream.range(0, tracer.hitCount()).map(tracer::hit)).contains(0, 1, 2);
    }

    @ParameterizedTest
    @CsvSource({"TWO_SIDED, 1, false, true", "BLOCK, 1, false, false", "CULL, 0, true, false"})
    void followsTheRuleForBackFaces(BackFaces rule, int nearest, boolean seesTarget, boolean seesWall) {
        double[] target = {10, -1, -1, 10, 0, 1, 10, 1, -1};
        double[] wallFacingAway = {5, -3, -3, 5, 3, -3, 5, 0, 3};
        Tracer tracer = new Tracer(mesh(rule, target, wallFacingAway));

        assertThat(tracer.nearest(ORIGIN, new Vector3d(1, 0, 0))).isEqualTo(nearest);
        assertThat(tracer.sees(0, ORIGIN, 0, 0.3, 0.3)).isEqualTo(seesTarget);
        assertThat(tracer.blocker()).isEqualTo(seesTarget ? Tracer.NOTHING : 1);
        assertThat(tracer.sees(0, ORIGIN, 1, 0.3, 0.3)).isEqualTo(seesWall);
        List<Integer> crossed = new ArrayList<>();
        tracer.forEachCrossed(ORIGIN, new Vector3d(9, 0, 0), crossed::add);
        tracer.forEachCrossed(ORIGIN, ORIGIN, crossed::add);
        assertThat(crossed).containsExactly(1);
    }

    @Test
    void aWitnessEndsInsideItsTriangleAndKeepsToTheFrustum() {
        Triangles triangles = mesh(BackFaces.TWO_SIDED, new double[] {10, -20, -1, 10, 0, 1, 10, 20, -1})
                .triangles();
        Frustum ahead = new Frustum(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), 1, 1);
        Tracer tracer = new Tracer(new Mesh(triangles, List.of(CELL, CELL.withFrustum(ahead)), BackFaces.TWO_SIDED));

        assertThat(tracer.sees(0, ORIGIN, 0, Mesh.INSIDE, 0.9)).isTrue();
        assertThat(tracer.sees(0, ORIGIN, 0, Math.nextDown(Mesh.INSIDE), 0.9)).isFalse();
        assertThat(tracer.sees(0, ORIGIN, 0, 0.5, 0.5)).isFalse();
        assertThat(tracer.sees(1, ORIGIN, 0, Mesh.INSIDE, 0.9)).isFalse();
        assertThat(tracer.sees(1, ORIGIN, 0, Mesh.INSIDE, 0.7)).isTrue();
    }

    @Test
    void eachTriangleIsInOneLeafAndInsideEveryBoxAboveIt() {
        Triangles triangles = soup(333, 0.001, 1e6).triangles();
        TriangleTree tree = TriangleTree.of(triangles);
        List<Integer> all = new ArrayList<>();
        tree.forEachNear(triangles.bounds(), all::add);

        assertThat(all.stream().sorted())
                .isEqualTo(IntStream.range(0, 333).boxed().toList());
        assertEncloses(triangles, tree, TriangleTree.ROOT);
        assertThat(TriangleTree.of(triangles)).isSameAs(tree);
    }

    @Test
    void copesWithNoTrianglesAndWithManyAtOnePlace() {
        assertThat(new Tracer(mesh(BackFaces.TWO_SIDED)).nearest(ORIGIN, point()))
                .isEqualTo(Tracer.NOTHING);
        double[][] copies = new double[1000][];
        Arrays.fill(copies, new double[] {5, -1, -1, 5, 0, 1, 5, 1, -1});
        Tracer tracer = new Tracer(mesh(BackFaces.TWO_SIDED, copies));

        assertThat(tracer.nearest(ORIGIN, new Vector3d(1, 0, 0))).isZero();
        assertThat(tracer.hitCount()).isEqualTo(1000);
    }

    private static void assertEncloses(Triangles triangles, TriangleTree tree, int node) {
        tree.forEachTriangle(node, triangle -> {
            for (int corner = 0; corner < 3; corner++) {
                Vector3d point = triangles.corner(triangle, corner, new Vector3d());
                assertThat(tree.bounds(node).contains(point.x, point.y, point.z))
                        .isTrue();
            }
        });
        for (int index = 0; index < tree.childCount(node); index++) {
            assertEncloses(triangles, tree, tree.child(node, index));
        }
    }

    private static List<Integer> offered(Traversal traversal, Vector3d origin, Vector3d direction) {
        traversal.begin(origin, direction, 1);
        return IntStream.generate(traversal::next)
                .takeWhile(triangle -> triangle != Traversal.NONE)
                .boxed()
                .toList();
    }

    private static double distanceTo(Triangles triangles, int triangle, Vector3d origin, Vector3d direction) {
        double distance = Intersectiond.intersectRayTriangle(
                origin,
                direction,
                triangles.corner(triangle, 0, new Vector3d()),
                triangles.corner(triangle, 1, new Vector3d()),
                triangles.corner(triangle, 2, new Vector3d()),
                0);
        return distance >= 0 ? distance : Double.POSITIVE_INFINITY;
    }

    private Vector3d point() {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }

    private Mesh soup(int count, double unit, double shift) {
        double[][] triangles = new double[count][9];
        for (double[] triangle : triangles) {
            Vector3d centre = point();
            Arrays.setAll(triangle, i -> (centre.get(i % 3) + random.nextDouble(-0.3, 0.3)) * unit + shift);
        }
        return mesh(BackFaces.TWO_SIDED, triangles);
    }

    private static Mesh mesh(BackFaces rule, double[]... triangles) {
        double[] positions =
                Arrays.stream(triangles).flatMapToDouble(Arrays::stream).toArray();
        int[] corners = IntStream.range(0, 3 * triangles.length).toArray();
        return new Mesh(
                new Triangles(positions, corners, new int[triangles.length], List.of("all")), List.of(CELL), rule);
    }
}
