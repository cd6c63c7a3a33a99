package org.pvsbench.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.partition.CellSubtrees;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** What is odd about a compiled level that can be read all the same. */
final class SceneChecks {
    /** Units. Stored boxes are rounded outwards to whole numbers, and some compilers add one more. */
    private static final double BOX_ROUNDING = 2;

    private SceneChecks() {}

    static List<String> warnings(CompiledLevel level, Geometry geometry) {
        String file = level.file().name();
        List<String> warnings = new ArrayList<>();
        boolean leaks = level.game() != Game.QUAKE3 && leaks(geometry);
        if (leaks) {
            warnings.add(file + ": the level leaks: open space reaches its bounds, and is cut off there");
        }
        if (level.game().numbersClusters()) {
            BspTree clusters = level.labelled(leaf -> level.leaves().get(leaf).bit());
            CellSubtrees.firstScatteredCell(clusters)
                    .ifPresent(
                            cluster -> warnings.add(
                                    file + ": cluster " + cluster
                                            + " is no convex part of the tree, so the file may be damaged; cells are not numbered like its clusters"));
        }
        // The boxes end at the level's bounds even where its cells do not, and Half-Life's compilers store smaller
        // ones.
        if (!leaks && level.game() != Game.HALF_LIFE) {
            firstCellOutsideItsBoxes(level, geometry)
                    .ifPresent(cell -> warnings.add(file + ": the tree's planes take cell " + cell
                            + " outside the boxes stored for its leaves, so the file may be damaged"));
        }
        if (!level.lastRowIsWhole()) {
            warnings.add(
                    file + ": the last row of the stored PVS is too short for the level; its rest counts as hidden");
        }
        return warnings;
    }

    private static boolean leaks(Geometry geometry) {
        Box inner = geometry.bounds().grown(-1);
        return geometry.cells().stream().anyMatch(cell -> !cell.sky() && !holds(inner, cell.bounds()));
    }

    /**
     * A file has no checksum, but a plane that has moved takes the cell on one side of it out of its box. The opposite
     * shows nothing: compilers store boxes that are too large. Solid leaves have none, so cells with detail are passed.
     */
    private static OptionalInt firstCellOutsideItsBoxes(CompiledLevel level, Geometry geometry) {
        Box[] stored = new Box[geometry.cells().size()];
        Arrays.fill(stored, Box.EMPTY);
        for (int index = 0; index < level.leaves().size(); index++) {
            Box box = level.leaves().get(index).box();
            int cell = geometry.tree().leaves().get(index).cell();
            if (cell != BspTree.NO_CELL) {
                stored[cell] = stored[cell].union(box.isEmpty() ? geometry.bounds() : box.grown(BOX_ROUNDING));
            }
        }
        return IntStream.range(0, stored.length)
                .filter(cell -> !liesWithin(geometry.cells().get(cell), stored[cell]))
                .findFirst();
    }

    /** A sharp tip moves far when its planes move a little, so they are drawn in before the cell is found at fault. */
    private static boolean liesWithin(Cell cell, Box stored) {
        if (holds(stored, cell.bounds())) {
            return true;
        }
        ConvexRegion core = ConvexRegion.of(cell.bounds());
        for (Plane side : cell.halfSpaces()) {
            core = core.split(side.shifted(Partition.PORTAL_MISFIT)).front();
        }
        return holds(stored, Box.around(core.corners()));
    }

    private static boolean holds(Box outer, Box inner) {
        return inner.isEmpty()
                || (outer.contains(inner.minX(), inner.minY(), inner.minZ())
                        && outer.contains(inner.maxX(), inner.maxY(), inner.maxZ()));
    }
}
