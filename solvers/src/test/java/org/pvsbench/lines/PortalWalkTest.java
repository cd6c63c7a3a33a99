package org.pvsbench.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

class PortalWalkTest {
    /** A portal at {@code x} that leads towards +x, from z = 0 to 10. */
    private static Portal door(int back, int front, double x, double lowY, double highY) {
        return Portal.between(back, front, Winding.of(x, lowY, 0, x, highY, 0, x, highY, 10, x, lowY, 10));
    }

    private static PortalWalk walkThrough(int cellCount, Portal... portals) {
        return new PortalWalk(new FlatPortals(new PortalGraph(cellCount, List.of(portals), 1)));
    }

    private static PortalWalk corridor(int cellCount) {
        return walkThrough(
                cellCount,
                IntStream.range(1, cellCount)
                        .mapToObj(cell -> door(cell - 1, cell, 10 * cell, 0, 10))
                        .toArray(Portal[]::new));
    }

    @Test
    void aRayListsWhatItPasses() {
        PortalWalk walk = corridor(4);
        assertThat(walk.ray(2, 25, 5, 5, -2, 0, 0)).isEqualTo(2);
        Witness witness = walk.witness();
        assertThat(witness.cells()).containsExactly(2, 1, 0);
        assertThat(witness.portals()).containsExactly(1, 0);
        assertThat(walk.crossing(1)).isEqualTo(7.5);
        assertThat(witness.start().x()).isEqualTo(25);
        assertThat(witness.end().x()).isStrictlyBetween(9.9, 10.0);
    }

    @Test
    void aLineRunsBothWays() {
        PortalWalk walk = corridor(5);
        assertThat(walk.line(3, 35, 5, 5, 1, 0, 0)).isEqualTo(4);
        assertThat(walk.witness().cells()).containsExactly(0, 1, 2, 3, 4);
        assertThat(walk.witness().portals()).containsExactly(0, 1, 2, 3);
        assertThat(walk.witness().start().x()).isStrictlyBetween(9.9, 10.0);
        assertThat(IntStream.range(0, 4).mapToDouble(walk::crossing)).containsExactly(-25.0, -15.0, -5.0, 5.0);
        assertThat(walk.witness(1, 2).start().x()).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource({"0.0101, 1", "0.0099, 0", "0, 0", "9.9899, 1", "9.9901, 0"})
    void theClearanceIsKept(double y, int passed) {
        assertThat(corridor(2).ray(0, 5, y, 5, 1, 0, 0)).isEqualTo(passed);
    }

    @ParameterizedTest
    @CsvSource({"0.0101, 1", "0.0099, 0"})
    void aPortalNarrowerThanTwoClearancesIsShut(double halfWidth, int passed) {
        assertThat(walkThrough(2, door(0, 1, 10, -halfWidth, halfWidth)).ray(0, 5, 0, 5, 1, 0, 0))
                .isEqualTo(passed);
    }

    @Test
    void portalsArePassedInOrder() {
        assertThat(walkThrough(3, door(0, 1, 10, 0, 10), door(1, 2, 9, 0, 10)).ray(0, 5, 5, 5, 1, 0, 0))
                .isEqualTo(1);
        assertThat(walkThrough(3, door(0, 1, 10, 0, 10), door(1, 2, 10.001, 0, 10))
                        .ray(0, 5, 5, 5, 1, 0, 0))
                .isEqualTo(2);
    }

    @Test
    void aSliverWhosePlaneCutsTheCellStopsNothing() {
        PortalWalk walk = walkThrough(3, door(0, 1, 10, 0, 10), door(0, 2, 7, 20, 20.1));
        assertThat(walk.ray(0, 5, 5, 5, 1, 0, 0)).isEqualTo(1);
        assertThat(walk.cell(1)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0.001, 1", "0.1, 2"})
    void portalsThatAreAllButCoplanarDoNotSeeEachOther(double fold, int passed) {
        Portal in = Portal.between(0, 1, Winding.of(fold, -10, 0, 0, 0, 0, 0, 0, 10, fold, -10, 10));
        Portal out = Portal.between(2, 1, Winding.of(0, 0, 0, fold, 10, 0, fold, 10, 10, 0, 0, 10));
        PortalWalk walk = walkThrough(3, in, out);
        assertThat(walk.ray(0, fold / 4, -9, 5, 0, 1, 0)).isEqualTo(passed);
        assertThat(walk.line(1, fold / 4, 0, 5, 0, 1, 0)).isEqualTo(passed);
    }

    @Test
    void aLineMayStartOnAPortal() {
        PortalWalk walk = corridor(4);
        assertThat(walk.through(1, 1, 20, 5, 5, 1, 0, 0)).isEqualTo(2);
        assertThat(walk.witness().start().x()).isStrictlyBetween(19.9, 20.0);
        assertThat(walk.through(1, 1, 20, 5, 5, -1, 0, 0)).isZero();
    }

    @Test
    void aDirectionOfNoLengthGoesNowhere() {
        assertThat(corridor(3).line(1, 15, 5, 5, 0, 0, 0)).isZero();
        assertThat(corridor(3).line(1, 15, 5, 5, Double.NaN, 0, 0)).isZero();
    }
}
