package org.pvsbench.level.builtin;

import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.level.builtin.FloorPlan.Adjacency;

/**
 * Rooms joined by slits alone. All slits of a row cross that row's middle line, each at its own tilt, so a bundle of
 * lines as thin as a slit runs the length of the row. Random rays seldom find it.
 */
final class Slits {
    private static final Parameter<Integer> CELLS = FloorPlan.cells(60);
    private static final Parameter<Double> WIDTH =
            Parameter.real("width", 1, 0.05, 32, "the width of a slit, in level units");

    /** Measured, with the default cost of splitters. */
    private static final double CELLS_PER_ROOM = 2.6;

    private static final int HALF = 124;
    private static final int HALF_WALL = 4;

    static final Design DESIGN = new Design(
            "slits",
            "rooms joined by slits, with thin lines of sight that samplers miss",
            List.of(CELLS, WIDTH, Dice.SEED),
            Slits::build);

    private Slits() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        FloorPlan grid = FloorPlan.flat(settings.get(CELLS) / CELLS_PER_ROOM, 2 * (HALF + HALF_WALL));
        double width = settings.get(WIDTH);
        CsgScene scene = new CsgScene();
        for (int room = 0; room < grid.size(); room++) {
            scene.subtract(grid.at(room, Solid.box(-HALF, -HALF, 0, HALF, HALF, 2 * HALF)));
        }
        for (Adjacency link : grid.links(dice)) {
            if (link.inTree() || dice.percent(70)) {
                Solid slit = Solid.box(-HALF_WALL, -width / 2, -48, HALF_WALL, width / 2, 48)
                        .rotated(new Vector3d(1, 0, 0), dice.between(0, 165, 15));
                scene.subtract(grid.across(link, slit.moved(0, 0, HALF)));
            }
        }
        return scene;
    }
}
