package org.pvsbench.level.builtin;

import java.util.List;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/** Many small occluders that hide something only together, which is the hard case for a flood. */
final class Pillars {
    private static final Parameter<Integer> CELLS = FloorPlan.cells(120);

    /** Measured, with the default cost of splitters. */
    private static final double CELLS_PER_PILLAR = 3.2;

    private static final int HEIGHT = 256;

    static final Design DESIGN = new Design(
            "pillars",
            "one hall with turned pillars of three to five sides",
            List.of(CELLS, Dice.SEED),
            Pillars::build);

    private Pillars() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        FloorPlan grid = FloorPlan.flat(settings.get(CELLS) / CELLS_PER_PILLAR, 256);
        CsgScene scene = new CsgScene().subtract(grid.hall(16, HEIGHT));
        for (int place = 0; place < grid.size(); place++) {
            Solid pillar = Solid.cylinder(dice.between(3, 5, 1), dice.between(56, 96, 4), 0, HEIGHT)
                    .rotated(dice.below(360))
                    .moved(dice.between(-28, 28, 4), dice.between(-28, 28, 4), 0);
            scene.add(grid.at(place, pillar));
        }
        return scene;
    }
}
