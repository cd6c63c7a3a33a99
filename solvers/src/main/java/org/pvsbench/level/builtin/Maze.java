package org.pvsbench.level.builtin;

import java.util.List;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.level.builtin.FloorPlan.Adjacency;

/** Narrow passages with many turns: very little is visible from anywhere. */
final class Maze {
    private static final Parameter<Integer> CELLS = FloorPlan.cells(300);
    private static final Parameter<Integer> LOOPS =
            Parameter.integer("loops", 10, 0, 100, "the percentage of a perfect maze's walls that are taken out");

    /** Measured, with the default cost of splitters. */
    private static final double CELLS_PER_JUNCTION = 0.93;

    private static final int HALF = 48;
    private static final int HALF_WALL = 16;
    private static final int HEIGHT = 128;

    static final Design DESIGN = new Design(
            "maze",
            "narrow passages on a grid, with short lines of sight",
            List.of(CELLS, LOOPS, Dice.SEED),
            Maze::build);

    private Maze() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        FloorPlan grid = FloorPlan.flat(settings.get(CELLS) / CELLS_PER_JUNCTION, 2 * (HALF + HALF_WALL));
        int loops = settings.get(LOOPS);
        double reach = HALF_WALL + 2 * HALF;
        CsgScene scene = new CsgScene();
        for (Adjacency link : grid.links(dice)) {
            if (dice.percent(loops) || link.inTree()) {
                scene.subtract(grid.across(link, Solid.box(-reach, -HALF, 0, reach, HALF, HEIGHT)));
            }
        }
        return scene;
    }
}
