package org.pvsbench.level.builtin;

import java.util.List;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Winding;

/**
 * A zigzag with one cell for each leg. Its portals lie in turn left and right of the middle, so a line can pass any two
 * in a row and no three: a cell sees the two before it and the two after, 4n − 6 pairs in all.
 */
final class Corridor {
    private static final Parameter<Integer> CELLS =
            Parameter.integer("cells", 16, 2, 50_000, "exactly how many cells the level has");
    private static final int WIDTH = 64;
    private static final int HEIGHT = 128;

    static final Design DESIGN = new Design(
            "corridor",
            "a chain of portals, where each cell sees the two before it and the two after",
            List.of(CELLS, Dice.SEED),
            Corridor::build);

    private Corridor() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        CsgScene scene = new CsgScene();
        int legs = settings.get(CELLS);
        double x = 0;
        double y = -WIDTH - 16;
        for (int leg = 0; leg < legs; leg++) {
            double endX = x + dice.between(96, 160, 16);
            double gap = dice.between(8, 32, 8);
            double endY = leg % 2 == 0 ? gap : -WIDTH - gap;
            scene.subtract(Solid.prism(0, HEIGHT, x, y, endX, endY, endX, endY + WIDTH, x, y + WIDTH));
            scene.hint(Winding.of(x, y, 0, x, y + WIDTH, 0, x, y + WIDTH, HEIGHT, x, y, HEIGHT));
            x = endX;
            y = endY;
        }
        return scene;
    }
}
