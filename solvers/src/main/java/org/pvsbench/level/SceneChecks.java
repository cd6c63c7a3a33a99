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

/** What is odd about a compiled level that can be read all the same. */
final class SceneChecks {
    /** Units. Stored boxes are rounded outwards to whole numbers, and some compilers add one more. */
    private static final double BOX_ROUNDING = 2;

    private SceneChecks() {}

    static List<String> warnings(Cells cells, Partition partition, Media media) {
        CompiledLevel level = cells.level();
        String file = level.file().name();
        List<String> warnings = new ArrayList<>();
        boolean leaks = level.game() != Game.QUAKE3 && leaks(cells, partition, media);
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
            firstCellOutsideItsBoxes(cells, partition)
                    .ifPresent(cell -> warnings.add(file + ": the tree's planes take cell " + cell
                            + " outside the boxes stored for its leaves, so the file may be damaged"));
        }
        if (!level.lastRowIsWhole()) {
            warnings.add(
                    file + ": the last row of the stored PVS is too short for the level; its rest counts as hidden");
        }
        return warnings;
    }

    private static boolean leaks(Cells cells, Partition partition, Media media) {
        Box inner = cells.level().bounds().grown(-1);
        return IntStream.range(0, cells.count())
                .anyMatch(cell -> !holds(inner, partition.region(cell).bounds()) && !media.isSky(cell));
    }

    /**
     * A file has no checksum, but a plane that has moved takes the cell on one side of it out of its box. The opposite
     * shows nothing: compilers store boxes that are too large. Solid leaves have none, so cells with detail are passed.
     */
    private static OptionalInt firstCellOutsideItsBoxes(Cells cells, Partition partition) {
        CompiledLevel level = cells.level();
        Box[] stored = new Box[cells.count()];
        Arrays.fill(stored, Box.EMPTY);
        for (int index = 0; index < level.leaves().size(); index++) {
            Box box = level.leaves().get(index).box();
            int cell = cells.cellOf(index);
            if (cell != BspTree.NO_CELL) {
                stored[cell] = stored[cell].union(box.isEmpty() ? level.bounds() : box.grown(BOX_ROUNDING));
            }
        }
        return IntStream.range(0, stored.length)
                .filter(cell -> !liesWithin(partition.region(cell), stored[cell]))
                .findFirst();
    }

    /** A sharp tip moves far when its planes move a little, so they are drawn in before the cell is found at fault. */
    private static boolean liesWithin(ConvexRegion cell, Box stored) {
        if (holds(stored, cell.bounds())) {
            return true;
        }
        ConvexRegion core = ConvexRegion.of(cell.bounds());
        for (Plane side : cell.halfSpaces()) {
            core = core.split(side.shifted(Partition.PORTAL_MISFIT)).front();
        }
        return holds(stored, core.bounds());
    }

    private static boolean holds(Box outer, Box inner) {
        return inner.isEmpty()
                || (outer.contains(inner.minX(), inner.minY(), inner.minZ())
                        && outer.contains(inner.maxX(), inner.maxY(), inner.maxZ()));
    }
}
