package org.pvsbench.level.builtin;

import java.util.List;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/** Streets between towers, under one ceiling. Sight runs over the roofs, so its pairs grow faster than its size. */
final class City {
    private static final Parameter<Integer> CELLS = FloorPlan.cells(150);

    /** Measured, with the default cost of splitters. */
    private static final double CELLS_PER_BLOCK = 3;

    private static final int CEILING = 768;

    static final Design DESIGN = new Design(
            "city", "open streets between buildings of many heights", List.of(CELLS, Dice.SEED), City::build);

    private City() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        FloorPlan grid = FloorPlan.flat(settings.get(CELLS) / CELLS_PER_BLOCK, 512);
        CsgScene scene = new CsgScene().subtract(grid.hall(64, CEILING));
        for (int block = 0; block < grid.size(); block++) {
            int height = dice.percent(25) ? CEILING : dice.between(192, 640, 64);
            scene.add(
                    grid.at(block, Solid.box(-setback(dice), -setback(dice), 0, setback(dice), setback(dice), height)));
        }
        return scene;
    }

    private static int setback(Dice dice) {
        return dice.between(160, 224, 32);
    }
}
