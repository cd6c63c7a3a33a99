package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Spec;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

/** Odd levels that their games load. */
class CompiledCasesTest {
    @Test
    void aRunOfZerosThatIsTooLongIsCutOff() {
        Scene padded = open("pvs-row-overrun.bsp");
        assertThat(padded.warnings()).isEmpty();
        assertThat(padded.storedPvs())
                .isPresent()
                .isEqualTo(open("editor-prt.bsp").storedPvs());
    }

    @Test
    void anEditorsPortalFileIsLeftAside() {
        Scene scene = open("editor-prt.bsp");
        assertThat(scene.cellCount()).isEqualTo(25);
        assertThat(scene.warnings()).singleElement().asString().contains("editor-prt.prt", "left aside");
    }

    @ParameterizedTest
    @ValueSource(strings = {"leak-called-damage.bsp", "own-prt-set-aside.bsp"})
    void aLeakIsCalledALeakAndNothingElse(String name) {
        assertThat(open(name).warnings()).singleElement().asString().contains("the level leaks");
    }

    @Test
    void portalsThatReachPastALeakingLevelAreCutOffWithItsCells() {
        Scene scene = open("own-prt-set-aside.bsp");
        assertThat(scene.facts()).containsEntry("portals_from", "own-prt-set-aside.prt (PRT1)");
        assertThat(Spec.parse("portal-flood").run(scene).matrix())
                .isEqualTo(scene.storedPvs().orElseThrow());
    }

    @Test
    void clustersWithNoListOfLeavesAreFoundByTheirPortals() {
        Scene scene = open("forceprt1.bsp");
        assertThat(scene.facts()).containsEntry("portals_from", "forceprt1.prt (PRT1)");
        assertThat(scene.requireGeometry().cellAt(700, 10, 10)).isZero();
        assertThat(scene.requireGeometry().cellAt(10, 10, 10)).isEqualTo(4);
        assertThat(scene.warnings()).isNotEmpty().allMatch(warning -> warning.contains("stored PVS"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wahnsinn.bsp", "Corner.bsp"})
    void realHalfLifeLevelsOpenWithNoWarning(String name) {
        Scene scene = Levels.open(TestFiles.corpus("formats/" + name).toString());
        assertThat(scene.warnings()).isEmpty();
        assertThat(scene.storedPvs()).isPresent();
    }

    private static Scene open(String name) {
        return Levels.open(TestFiles.smallCase("compiled/" + name).toString());
    }
}
