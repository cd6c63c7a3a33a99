package org.pvsbench.level.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.Closure;
import org.pvsbench.generator.Spec;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

class BuiltinLevelsTest {
    @ParameterizedTest
    @ValueSource(strings = {"corridor", "rooms", "maze", "city", "pillars", "slits"})
    void isClosedConnectedAndOfAboutTheSizeAskedFor(String name) {
        for (int cells : new int[] {10, 600}) {
            Scene scene = BuiltinLevels.open("builtin:" + name + ":cells=" + cells + ",seed=5");
            assertThat(scene.cellCount()).isCloseTo(cells, within(5 + cells / 5));
            assertThat(reachableCells(scene.graph())).isEqualTo(scene.cellCount());
            Closure.assertPortalsAndWallsCloseEachCell(scene);
            Closure.assertFacesCoverWalls(scene);
        }
    }

    /** Stored results name their level, so a change here makes them incomparable with new ones. */
    @ParameterizedTest
    @CsvSource({
        "corridor, 0948ce1166e9e5a7",
        "rooms, 6fbd0c1bb9205c6f",
        "maze, 7518f02b87f9ceaf",
        "city, 2362e96645855e9c",
        "pillars, ba50117cea16ef87",
        "slits, ceff2ff937133639"
    })
    void isTheSameOnEveryMachineAndDiffersBySeed(String name, String hash) {
        assertThat(BuiltinLevels.open("builtin:" + name).hash()).isEqualTo(hash);
        assertThat(BuiltinLevels.open("builtin:" + name + ":seed=2").hash()).isNotEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 300})
    void aCellOfTheCorridorSeesTwoCellsEachWay(int cells) {
        VisibilityMatrix known = VisibilityMatrix.ofRows(cells, cell -> {
            BitSet row = new BitSet();
            row.set(Math.max(0, cell - 2), Math.min(cells, cell + 3));
            return row;
        });
        Scene corridor = BuiltinLevels.open("builtin:corridor:cells=" + cells);
        assertThat(Spec.parse("portal-flood").run(corridor).matrix()).isEqualTo(known);
        assertThat(Spec.parse("portal-vertex").run(corridor).matrix()).isEqualTo(known);
    }

    @Test
    void roomsHasTinyCellsSlantedWallsAndSeveralFloors() {
        List<Cell> cells = BuiltinLevels.open("builtin:rooms").requireGeometry().cells();
        assertThat(cells).anyMatch(cell -> cell.bounds().size().length() < 8);
        assertThat(cells)
                .flatMap(Cell::walls)
                .anyMatch(wall -> Math.abs(wall.plane().nz()) > 0.1
                        && Math.abs(wall.plane().nz()) < 0.9);
        assertThat(cells).anyMatch(cell -> cell.bounds().minZ() > 300);
    }

    @Test
    void takesTheCompilersParametersAndNamesMistakes() {
        Scene split = BuiltinLevels.open("builtin:city:faces=split");
        assertThat(split.facts())
                .containsEntry("faces_split", split.requireGeometry().faces().size());
        assertThatThrownBy(() -> BuiltinLevels.open("builtin:room"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did you mean 'rooms'");
        assertThatThrownBy(() -> BuiltinLevels.open("builtin:maze:cells=3"))
                .hasMessageStartingWith("builtin:maze: cells must be");
    }

    private static int reachableCells(PortalGraph graph) {
        Set<Integer> reached = new HashSet<>(Set.of(0));
        Deque<Integer> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            int cell = pending.pop();
            Arrays.stream(graph.portalsOf(cell))
                    .map(portal -> graph.portals().get(portal).beyond(cell))
                    .filter(reached::add)
                    .forEach(pending::push);
        }
        return reached.size();
    }
}
