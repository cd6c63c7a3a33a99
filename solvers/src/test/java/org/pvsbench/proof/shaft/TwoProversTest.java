package org.pvsbench.proof.shaft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.ViewCell;
import org.pvsbench.testing.TestFiles;

/** The prover of levels and the prover of meshes share no search, so each tests the other on a level's walls. */
class TwoProversTest {
    /** Rounding leaves cracks between walls that are far narrower than this, in level units. */
    private static final double CRACK = 1e-4;

    @Test
    void agreeOnABuiltInLevel(TestReporter reporter) throws IOException {
        compare(Levels.open("builtin:rooms:cells=60"), 8, reporter);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake/e1m7.bsp", "quake/dm3.bsp"})
    void agreeOnARealLevel(String name, TestReporter reporter) throws IOException {
        compare(Levels.open(TestFiles.corpus(name).toString()), 20, reporter);
    }

    private static void compare(Scene level, int boxCount, TestReporter reporter) {
        Geometry geometry = level.requireGeometry();
        Soup soup = new Soup();
        List<Integer> cellOfTriangle = new ArrayList<>();
        for (int cell = 0; cell < level.cellCount(); cell++) {
            for (Winding wall : geometry.cells().get(cell).walls()) {
                for (int corner = 2; corner < wall.size(); corner++) {
                    soup.triangle(wall.point(0), wall.point(corner - 1), wall.point(corner));
                    cellOfTriangle.add(cell);
                }
            }
        }
        int[] viewers = IntStream.range(0, boxCount)
                .map(box -> box * level.cellCount() / boxCount)
                .toArray();
        Mesh mesh = soup.mesh(
                BackFaces.BLOCK,
                IntStream.of(viewers)
                        .mapToObj(cell -> boxIn(geometry.cells().get(cell)))
                        .toArray(ViewCell[]::new));
        try (Context context = new Context(1, 1)) {
            VisibilityMatrix upper = Certifier.certify(level, Certifier.defaultBudget(level), context)
                    .upper();
            Certificate walls = MeshCertifier.certify(mesh, Budget.ofWork(250_000L * boxCount), context, claim -> {});
            double[] clearances = walls.meshWitnesses().stream()
                    .filter(line -> !upper.sees(viewers[line.viewer()], cellOfTriangle.get(line.triangle())))
                    .mapToDouble(line -> clearance(line, mesh, geometry))
                    .toArray();
            assertThat(Arrays.stream(clearances).max().orElse(0))
                    .isLessThan(level.graph().clearance());
            assertThat(walls.lower().pairCount()).isGreaterThan(20L * boxCount);
            long cracks = Arrays.stream(clearances)
                    .filter(clearance -> clearance < CRACK)
                    .count();
            reporter.publishEntry(level.name() + ": " + walls.lower().pairCount() + " visible, "
                    + walls.undecidedPairs() + " undecided; in hidden cells " + cracks + " by cracks, "
                    + (clearances.length - cracks) + " by narrow lines");
        }
    }

    private static ViewCell boxIn(Cell cell) {
        Vector3d middle = new Vector3d();
        cell.corners().forEach(corner -> middle.fma(1.0 / cell.corners().size(), corner));
        return ViewCell.of(Box.around(List.of(middle)).grown(cell.depthOf(middle) / 2));
    }

    /** How near the line comes to the edge of a wall, short of its last hundredth of a unit. */
    private static double clearance(MeshWitness line, Mesh mesh, Geometry geometry) {
        Vector3dc from = line.start();
        Vector3d end = line.end(mesh.triangles());
        Vector3d to = end.lerp(from, 0.01 / end.distance(from));
        double least = Double.POSITIVE_INFINITY;
        for (Cell cell : geometry.cells()) {
            for (Winding wall : cell.walls()) {
                for (int corner = 0; corner < wall.size(); corner++) {
                    Vector3d a = wall.point(corner);
                    Vector3d b = wall.point((corner + 1) % wall.size());
                    double squared = Intersectiond.findClosestPointsLineSegments(
                            from.x(),
                            from.y(),
                            from.z(),
                            to.x,
                            to.y,
                            to.z,
                            a.x,
                            a.y,
                            a.z,
                            b.x,
                            b.y,
                            b.z,
                            new Vector3d(),
                            new Vector3d());
                    least = Math.min(least, squared);
                }
            }
        }
        return Math.sqrt(least);
    }
}
