package org.pvsbench.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Box;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.idbuffer.MeshCamera;
import org.pvsbench.method.idbuffer.TrianglePainter;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;
import org.pvsbench.testing.TestFiles;
import org.pvsbench.trace.Tracer;

class MeshSamplersTest {
    static final List<String> SAMPLERS = List.of(
            "ray-sampling:rays=1500,points=4",
            "id-buffer:resolution=24,points=3",
            "guided-rays:rays=6000",
            "guided-rays:rays=6000,aimed=0",
            "adaptive-id-buffer:resolution=16,depth=1",
            "global-rays:rays=6000");

    private static final Frustum SLANTED = new Frustum(new Vector3d(0.6, 0.8, 0), new Vector3d(0, 0, 1), 1.5, 0.5);
    private static final List<ViewCell> CELLS = List.of(
            ViewCell.of(new Box(-0.1, -0.1, -0.1, 0.1, 0.1, 0.1)),
            ViewCell.of(new Box(0.3, 0.2, 0.1, 0.6, 0.5, 0.1)),
            ViewCell.of(new Box(-0.6, -0.6, 0, -0.4, -0.4, 0.2)).withFrustum(SLANTED));

    @ParameterizedTest
    @FieldSource("SAMPLERS")
    void everyPairHasATrueWitnessWhateverTheThreads(String sampler) {
        Matrix4d turnedAndFarAway = new Matrix4d().translate(3e6, -1e7, 5).rotateXYZ(0.3, 0.5, 0.7);
        for (BackFaces rule : BackFaces.values()) {
            Mesh mesh = soup(rule, turnedAndFarAway, CELLS);
            Result result = run(sampler, mesh, 1);
            MeshWitnessChecker checker = new MeshWitnessChecker(mesh);

            assertThat(result.meshWitnesses()).hasSize((int) result.matrix().pairCount());
            assertThat(result.meshWitnesses()).extracting(checker::fault).containsOnly(Optional.empty());
            assertThat(IntStream.range(0, 3)).allMatch(cell -> result.matrix().pairCount(cell) > 8);
            assertThat(run(sampler, mesh, 3)).isEqualTo(result);
        }
    }

    @ParameterizedTest
    @FieldSource("SAMPLERS")
    void theUnitOfLengthChangesNothing(String sampler) {
        VisibilityMatrix metres = run(sampler, soup(BackFaces.TWO_SIDED, new Matrix4d(), CELLS), 1)
                .matrix();
        for (double unit : new double[] {1000, 1e-9}) {
            assertThat(run(sampler, soup(BackFaces.TWO_SIDED, new Matrix4d().scale(unit), CELLS), 1)
                            .matrix())
                    .isEqualTo(metres);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRasterizerShowsWhatRaysThroughThePixelsHit(BackFaces rule) {
        Mesh mesh = soup(rule, new Matrix4d(), CELLS);
        Tracer tracer = new Tracer(mesh);
        Vector3d eye = new Vector3d(0.01, 0.02, 0.03);
        List<Frustum> views = new ArrayList<>(MeshCamera.viewsOf(CELLS.get(0)));
        views.add(SLANTED);
        for (Frustum view : views) {
            int[] drawn =
                    IntStream.generate(() -> Tracer.NOTHING).limit(25 * 25).toArray();
            new TrianglePainter(mesh, 25)
                    .take(
                            eye,
                            view,
                            (triangle, from, to, y) -> Arrays.fill(drawn, 25 * y + from, 25 * y + to, triangle));
            assertThat(drawn)
                    .isEqualTo(IntStream.range(0, 25 * 25)
                            .map(pixel -> tracer.nearest(
                                    eye,
                                    new Vector3d(view.forward())
                                            .fma((pixel % 25 - 12) * 0.08 * view.halfWidth(), view.right())
                                            .fma(
                                                    (Math.floorDiv(pixel, 25) - 12) * 0.08 * view.halfHeight(),
                                                    view.up())))
                            .toArray());
        }
    }

    @ParameterizedTest
    @FieldSource("SAMPLERS")
    void aRepeatedTriangleIsFoundWithItsTwin(String sampler) {
        Scene scene = Levels.open(TestFiles.smallCase("meshes/ties.obj").toString());

        assertThat(Spec.parse(sampler).run(scene).matrix().targetsOf(0).stream())
                .contains(0, 2)
                .doesNotContain(1, 4);
    }

    @Test
    void aimedRaysFindThePinholeThatUniformOnesMiss() {
        Scene scene = Levels.open(TestFiles.smallCase("meshes/pinhole.obj").toString());

        assertThat(Spec.parse("guided-rays:rays=20000").run(scene).matrix().sees(0, 0))
                .isTrue();
        assertThat(Spec.parse("ray-sampling:rays=1000,points=20")
                        .run(scene)
                        .matrix()
                        .sees(0, 0))
                .isFalse();
    }

    @Test
    void guidingFindsMoreThanUniformRaysAndKeepsToItsBudget() {
        Mesh mesh = soup(BackFaces.TWO_SIDED, new Matrix4d(), CELLS);
        Result guided = run("guided-rays:rays=6000", mesh, 1);
        Result global = run("global-rays:rays=6000", mesh, 1);
        Result uniform = run("ray-sampling:rays=100,points=60", mesh, 1);

        assertThat(guided.matrix().pairCount()).isGreaterThan(uniform.matrix().pairCount());
        assertThat(guided.counters().get("samples")).isLessThanOrEqualTo(18_000);
        assertThat(List.of(global, uniform))
                .allMatch(result -> result.counters().get("samples") == 18_000);
    }

    @Test
    void oneGlobalLineServesTheCellsThatItCrosses() {
        List<ViewCell> slices = IntStream.range(0, 40)
                .mapToObj(i -> ViewCell.of(new Box(-0.1, -0.1, 0.001 * i, 0.1, 0.1, 0.001 * (i + i % 2))))
                .toList();
        Mesh mesh = soup(BackFaces.TWO_SIDED, new Matrix4d(), slices);
        Result global = run("global-rays:rays=20", mesh, 2);
        Result apart = run("ray-sampling:rays=20,points=1", mesh, 2);

        assertThat(global.matrix().pairCount()).isGreaterThan(3 * apart.matrix().pairCount());
        assertThat(run("ray-sampling:rays=20,points=1", mesh, 7)).isEqualTo(apart);
    }

    @Test
    void adaptiveViewpointsAreSharedAndSpentOnlyWhereViewsDiffer() {
        Mesh mesh = soup(BackFaces.TWO_SIDED, new Matrix4d(), CELLS.subList(0, 1));

        assertThat(run("adaptive-id-buffer:resolution=8,depth=2,threshold=0", mesh, 1)
                        .counters())
                .containsEntry("sample_points", 5L * 5 * 5 - 3 * 3 * 3);
        assertThat(run("adaptive-id-buffer:resolution=8,depth=2,threshold=1", mesh, 1)
                        .counters())
                .containsEntry("sample_points", 8L);
    }

    @Test
    void aStepLaysAGridInEachViewCell() {
        Mesh mesh = soup(BackFaces.TWO_SIDED, new Matrix4d(), CELLS.subList(0, 2));

        assertThat(run("ray-sampling:rays=1,step=0.1", mesh, 1).counters()).containsEntry("samples", 8L + 9);
        assertThat(run("ray-sampling:rays=1,step=auto,points=64", mesh, 1).counters())
                .containsEntry("samples", 128L);
        assertThatThrownBy(() -> run("ray-sampling:step=1e-9", mesh, 1)).hasMessageContaining("take a larger step");
    }

    @Test
    void evenPointsCanBeSharedOutAndLeaveNoGap() {
        EvenPoints whole = new EvenPoints(2, 5);
        List<double[]> points = Stream.generate(whole::next).limit(256).toList();
        EvenPoints part = new EvenPoints(2, 5);
        part.seek(100);

        assertThat(part.next()).isEqualTo(points.get(100));
        assertThat(points.stream()
                        .map(point -> 8 * (int) (8 * point[0]) + (int) (8 * point[1]))
                        .distinct())
                .hasSize(64);
    }

    private static Result run(String sampler, Mesh mesh, int threads) {
        try (Context context = new Context(3, threads, Progress.NONE, true)) {
            return Spec.parse(sampler).run(Scene.ofMesh("soup", mesh, Map.of(), List.of()), context);
        }
    }

    /** Triangles that pass through each other and through the cells. Frusta are not moved. */
    private static Mesh soup(BackFaces rule, Matrix4d placing, List<ViewCell> cells) {
        SplittableRandom random = new SplittableRandom(11);
        int count = 300;
        double[] positions = new double[9 * count];
        for (int triangle = 0; triangle < count; triangle++) {
            double[] centre = random.doubles(3, -1, 1).toArray();
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                Vector3d point = new Vector3d(centre)
                        .add(new Vector3d(random.doubles(3, -0.3, 0.3).toArray()));
                placing.transformPosition(point);
                for (int axis = 0; axis < 3; axis++) {
                    positions[3 * corner + axis] = point.get(axis);
                }
            }
        }
        List<ViewCell> placed = cells.stream()
                .map(cell -> new ViewCell(
                        cell.corners().stream()
                                .<Vector3dc>map(corner -> placing.transformPosition(corner, new Vector3d()))
                                .toList(),
                        cell.frustum()))
                .toList();
        int[] corners = IntStream.range(0, 3 * count).toArray();
        return new Mesh(new Triangles(positions, corners, new int[count], List.of("soup")), placed, rule);
    }
}
