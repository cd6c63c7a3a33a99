package org.pvsbench.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.testing.RandomScenes;

class SamplePointsTest {
    private static Geometry hollow(Solid solid) {
        return BspCompiler.compile("room", new CsgScene().subtract(solid)).requireGeometry();
    }

    @Property(seed = "1", tries = 10)
    void everyCellGetsItsPointsInside(@ForAll long seed) {
        Geometry geometry = RandomScenes.scene(seed).requireGeometry();
        SamplePoints points = SamplePoints.perCell(geometry, 5, seed);
        for (int index = 0; index < geometry.cells().size(); index++) {
            Cell cell = geometry.cells().get(index);
            double middleDepth = cell.depthOf(cell.corners().stream()
                    .map(Vector3d::new)
                    .reduce(Vector3d::add)
                    .orElseThrow()
                    .div(cell.corners().size()));
            double least = Math.min(Tolerances.CLEARANCE, middleDepth - 1e-5) - 1e-9;
            assertThat(points.of(index)).hasSize(5).allMatch(point -> cell.depthOf(point) >= least);
        }
    }

    @Test
    void pointsInAThinCellLieAsDeepAsItAllowsAndStillSpread() {
        Box slab = new Box(0, 0, 0, 100, 100, 0.008);
        Cell cell = new Cell(slab.halfSpaces(), List.of(slab.min(), slab.max()), slab, List.of(), List.of(), false);
        List<Vector3dc> points = new CellInterior(cell, 1).sample(50, new SplittableRandom(1));
        assertThat(points).allMatch(point -> cell.depthOf(point) > 0.00398);
        assertThat(Box.around(points).size().x).isGreaterThan(70);
    }

    @Test
    void pointsSpreadByVolume() {
        List<Vector3dc> points = SamplePoints.perCell(hollow(Solid.prism(0, 10, 0, 0, 100, 0, 0, 100)), 4000, 1)
                .of(0);
        assertThat(points.stream().filter(point -> point.x() > 50).count())
                .as("a quarter of the wedge")
                .isBetween(920L, 1080L);
    }

    @Test
    void morePointsBeginWithTheSameOnes() {
        Geometry room = hollow(Solid.box(0, 0, 0, 64, 64, 64));
        List<Vector3dc> few = SamplePoints.perCell(room, 3, 1).of(0);
        assertThat(SamplePoints.perCell(room, 9, 1).of(0).subList(0, 3)).isEqualTo(few);
        assertThat(SamplePoints.perCell(room, 3, 2).of(0)).doesNotContainAnyElementsOf(few);
    }

    @Test
    void aGridFillsARoomOffItsWholeNumbers() {
        assertThat(SamplePoints.grid(hollow(Solid.box(-64, 0, 0, 64, 64, 32)), 16, 1)
                        .of(0))
                .hasSize(8 * 4 * 2)
                .noneMatch(point -> point.x() == Math.rint(point.x()));
    }

    @Test
    void anAutomaticStepSpendsTheCellsPoints() {
        Geometry room = hollow(Solid.box(0, 0, 0, 64, 64, 128));
        Settings settings = Settings.parse(List.of(SamplePoints.POINTS, SamplePoints.STEP), "points=16,step=AUTO");
        assertThat(SamplePoints.chosenBy(settings, room, 1).of(0)).hasSize(16);
    }

    @Test
    void aStepHasOneSpellingAndMustBePositive() {
        assertThat(Settings.parse(List.of(SamplePoints.STEP), "step=6.4e1")).hasToString("step=64");
        assertThatThrownBy(() -> SamplePoints.STEP.parse("0")).hasMessageContaining("none, auto or a number from");
    }

    @Test
    void aGridTooFineToFinishIsRefused() {
        assertThatThrownBy(() -> SamplePoints.grid(hollow(Solid.box(0, 0, 0, 64, 64, 64)), 0.001, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("step=0.001");
    }

    @Test
    void raysSpreadEvenlyHoweverTheyAreTurned() {
        double[] xyz = SphereDirections.lattice(1000);
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 20; trial++) {
            Matrix3d turn = SphereDirections.randomRotation(random, new Matrix3d());
            int inCap = 0;
            for (int at = 0; at < xyz.length; at += 3) {
                inCap += turn.transform(new Vector3d(xyz[at], xyz[at + 1], xyz[at + 2])).x > 0.8 ? 1 : 0;
            }
            assertThat(inCap).as("a tenth of the sphere").isCloseTo(100, within(6));
        }
    }
}
