package org.pvsbench.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.audit.Hole.InTheWay;
import org.pvsbench.proof.audit.Hole.Status;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import org.pvsbench.testing.TestFiles;

class AuditorTest {
    private static final Scene HAIRLINE =
            Levels.open(TestFiles.smallCase("hairline.prt").toString());
    private static final VisibilityMatrix BLIND_TO_THE_END = without(VisibilityMatrix.allVisible(4), 3, 0);

    @Test
    void findsOneClearedBitAndHowWideTheHoleIs() {
        assertThat(audit(Auditor.DEFAULT, HAIRLINE, BLIND_TO_THE_END).holes())
                .singleElement()
                .satisfies(hole -> {
                    assertThat(hole.line().cells()).containsExactly(3, 2, 1, 0);
                    assertThat(hole.bothWays()).isFalse();
                    assertThat(hole.clearance()).isBetween(0.025, 0.05);
                    assertThat(hole.inTheWay()).isEqualTo(InTheWay.UNKNOWN);
                    assertThat(hole.status()).isEqualTo(Status.FAULT);
                });
    }

    @ParameterizedTest
    @CsvSource({"0.049,FAULT", "0.051,NARROW"})
    void aHoleIsNarrowOnlyIfNoLineAtAllHasTheClearance(double leastClearance, Status status) {
        Auditor auditor = new Auditor(Budget.DEFAULT, List.of(), List.of(), leastClearance);
        assertThat(audit(auditor, HAIRLINE, BLIND_TO_THE_END).holes())
                .map(Hole::status)
                .containsExactly(status);
    }

    @Test
    void anOpaquePoolBesideATranslucentOneIsNoHole(@TempDir Path folder) throws IOException {
        Path level = TestFiles.smallCase("compiled/audit-mixed-liquids.bsp");
        for (Path withOrWithoutPortals : List.of(level, Files.copy(level, folder.resolve("alone.bsp")))) {
            Scene scene = Levels.open(withOrWithoutPortals.toString());
            assertThat(scene.graph().portals()).hasSize(1);
            assertThat(audit(Auditor.DEFAULT, scene, scene.storedPvs().orElseThrow())
                            .holes())
                    .isEmpty();
        }
    }

    @Test
    void aHoleThatThereWasNoTimeToMeasureIsNeitherFaultNorPass() {
        Witness line = new Witness(new Vector3d(-1, 31.95, 64), new Vector3d(257, 31.95, 64), List.of(), List.of());
        Audit audit =
                audit(new Auditor(Budget.ofSeconds(1e-9), List.of(line), List.of(), 1), HAIRLINE, BLIND_TO_THE_END);

        assertThat(audit.holes()).map(Hole::status).containsExactly(Status.UNMEASURED);
        assertThat(audit.isComplete()).isFalse();
    }

    @Test
    void countsWaste() {
        Audit audit = audit(
                Auditor.DEFAULT,
                Levels.open(TestFiles.smallCase("zigzag.prt").toString()),
                VisibilityMatrix.allVisible(4));
        assertThat(audit.holes()).isEmpty();
        assertThat(audit.wastedPairs()).isEqualTo(2);
    }

    @Test
    void aGivenWitnessShowsAHoleThatTheBudgetLeavesInDoubt() {
        Budget none = Budget.ofSeconds(1e-9);
        Witness line = new Witness(new Vector3d(-1, 31.95, 64), new Vector3d(257, 31.95, 64), List.of(), List.of());
        Audit without = audit(new Auditor(none, List.of(), List.of(), 0), HAIRLINE, BLIND_TO_THE_END);
        Audit with = audit(new Auditor(none, List.of(line), List.of(), 0), HAIRLINE, BLIND_TO_THE_END);
        assertThat(List.of(without.pairs(Status.FAULT), without.doubtfulPairs()))
                .containsExactly(0L, 1L);
        assertThat(List.of(with.pairs(Status.FAULT), with.doubtfulPairs())).containsExactly(1L, 0L);
    }

    @Test
    void eachHoleHasPointsInItsCellsAndCanBeAcceptedAlone() {
        Scene scene = Levels.open("builtin:pillars");
        Geometry geometry = scene.requireGeometry();
        VisibilityMatrix blind = new MatrixBuilder(scene.cellCount()).build();
        List<Hole> holes = audit(Auditor.DEFAULT, scene, blind).holes();
        assertThat(holes).isNotEmpty().allSatisfy(hole -> {
            assertThat(WitnessChecker.fault(scene.graph(), hole.line())).isEmpty();
            assertThat(geometry.cellAt(hole.line().start())).isEqualTo(hole.viewer());
            assertThat(geometry.cellAt(hole.line().end())).isEqualTo(hole.target());
            assertThat(hole.inTheWay()).isEqualTo(InTheWay.NOTHING);
        });
        List<Witness> allButOne = holes.stream().skip(1).map(Hole::line).toList();
        Auditor auditor = new Auditor(Budget.DEFAULT, List.of(), allButOne, Tolerances.CLEARANCE);
        assertThat(audit(auditor, scene, blind).pairs(Status.FAULT)).isEqualTo(2);
    }

    @Test
    void tellsWhenDetailIsInTheWay() {
        Geometry geometry = Levels.open(
                        TestFiles.smallCase("baffles-as-detail.map").toString())
                .requireGeometry();
        Vector3d start = new Vector3d(64, 64, 32);
        assertThat(Obstacles.along(new Witness(start, new Vector3d(960, 64, 32), List.of(), List.of()), geometry))
                .isEqualTo(InTheWay.DETAIL);
        assertThat(Obstacles.along(new Witness(start, new Vector3d(300, 250, 32), List.of(), List.of()), geometry))
                .isEqualTo(InTheWay.NOTHING);
    }

    @ParameterizedTest
    @CsvSource({"q3dm6ish,true", "oa_dm5,true", "dm4ish,false"})
    void findsTheHolesInShippedLevels(String name, boolean hasHoles) throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("quake3/" + name + ".bsp").toString());
        VisibilityMatrix stored = scene.storedPvs().orElseThrow();
        Audit audit = audit(Auditor.DEFAULT, scene, stored);
        MatrixBuilder found = new MatrixBuilder(scene.cellCount());
        for (Hole hole : audit.holes()) {
            found.add(hole.viewer(), hole.target());
            found.add(hole.target(), hole.viewer());
        }
        VisibilityMatrix known = MatrixFiles.read(TestFiles.corpus("quake3/" + name + ".seen.pvs"))
                .minus(stored);
        assertThat(audit.holes().isEmpty()).isNotEqualTo(hasHoles);
        assertThat(known.minus(found.build()).pairCount()).isZero();
    }

    @Test
    void aCompilersSliversAreNoHolesInASoundPvs() {
        Scene scene = Levels.open(TestFiles.corpus("quake/dm3.bsp").toString());
        Audit audit = audit(
                Auditor.DEFAULT, scene, Spec.parse("portal-flood").run(scene).matrix());
        assertThat(audit.slivers()).isEqualTo(2);
        assertThat(audit.holes()).isEmpty();
    }

    private static VisibilityMatrix without(VisibilityMatrix matrix, int viewer, int target) {
        return VisibilityMatrix.ofRows(matrix.cellCount(), cell -> {
            BitSet row = matrix.row(cell);
            row.set(target, row.get(target) && cell != viewer);
            return row;
        });
    }

    private static Audit audit(Auditor auditor, Scene scene, VisibilityMatrix pvs) {
        try (Context context = new Context(1, 2)) {
            return auditor.audit(scene, pvs, context);
        }
    }
}
