package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.SubtreeLabels;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Solids;

/** The solids of a level that was compiled elsewhere, and so has only a tree. */
public final class CompiledSolids {
    private CompiledSolids() {}

    /** The structural brushes of its source if that is the same level, and otherwise what its tree leaves closed. */
    public static Solids of(Geometry level, Optional<Path> source, Game game, boolean detailBlocks) {
        if (source.isEmpty()) {
            return ofTree(level, "");
        }
        try {
            SourceOptions anyReading = new SourceOptions(Optional.of(game), Optional.empty(), true, Optional.empty());
            Blueprint blueprint = MapReader.read(MapSource.read(source.get()), game, anyReading, detailBlocks);
            BrushStack stack = detailBlocks ? blueprint.stack().withSolidDetail() : blueprint.stack();
            return SameLevel.difference(stack, level)
                    .map(difference -> ofTree(level, " (the .map beside it does not fit: " + difference + ")"))
                    .orElseGet(() -> ofBrushes(stack, level, blueprint.origin()));
        } catch (IOException | BadInputException e) {
            return ofTree(level, " (the .map beside it cannot be read)");
        }
    }

    /** The solids, with each cell whose medium is not {@link Solids#AIR} hollowed out as that medium. */
    public static Solids withLiquids(Solids solids, Geometry level, IntFunction<String> mediumOfCell) {
        List<Solids.Operation> operations = new ArrayList<>(solids.operations());
        for (int number = 0; number < level.cells().size(); number++) {
            Cell cell = level.cells().get(number);
            String medium = mediumOfCell.apply(number);
            if (!medium.equals(Solids.AIR) && !cell.corners().isEmpty()) {
                operations.add(new Solids.Operation(false, cell.halfSpaces(), medium));
            }
        }
        return new Solids(operations, solids.bounds(), solids.origin());
    }

    /** A cell that the compiler let reach into a brush is hollowed out again, since the scene's lines pass there. */
    private static Solids ofBrushes(BrushStack stack, Geometry level, String origin) {
        List<Solids.Operation> operations = new ArrayList<>(stack.solids(origin).operations());
        // The source cannot say which liquids its compiler left open.
        operations.removeIf(operation -> !operation.fills());
        for (Cell cell : level.cells()) {
            if (!cell.sky()
                    && SameLevel.intrusion(stack, cell, Tolerances.ON_PLANE).isPresent()) {
                operations.add(new Solids.Operation(false, cell.halfSpaces()));
            }
        }
        return new Solids(operations, stack.bounds().union(level.bounds()), origin);
    }

    private static Solids ofTree(Geometry level, String reason) {
        List<Solids.Operation> operations = new ArrayList<>();
        SubtreeLabels labels = SubtreeLabels.ofAllLeaves(withSkyClosed(level));
        Deque<Space> pending =
                new ArrayDeque<>(List.of(new Space(level.tree().root(), ConvexRegion.of(level.bounds()))));
        while (!pending.isEmpty()) {
            Space space = pending.pop();
            if (space.region().isEmpty()) {
                continue;
            }
            if (labels.of(space.subtree()) == BspTree.NO_CELL) {
                operations.add(new Solids.Operation(true, space.region().halfSpaces()));
            } else if (labels.of(space.subtree()) == SubtreeLabels.MIXED) {
                BspTree.Node node = level.tree().nodes().get(space.subtree());
                ConvexRegion.TwoSides split = space.region().split(node.plane());
                pending.push(new Space(node.back(), split.back()));
                pending.push(new Space(node.front(), split.front()));
            }
        }
        return new Solids(operations, level.bounds(), "the regions of the tree outside every cell" + reason);
    }

    private record Space(int subtree, ConvexRegion region) {}

    private static BspTree withSkyClosed(Geometry level) {
        BspTree.Leaf closed = new BspTree.Leaf(BspTree.NO_CELL, true);
        List<BspTree.Leaf> leaves = level.tree().leaves().stream()
                .map(leaf -> leaf.cell() != BspTree.NO_CELL
                                && level.cells().get(leaf.cell()).sky()
                        ? closed
                        : leaf)
                .toList();
        return new BspTree(level.tree().root(), level.tree().nodes(), leaves);
    }
}
