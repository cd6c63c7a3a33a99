package org.pvsbench.level.bsp;

import java.util.List;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.level.bsp.RecordLump.RecordRange;
import org.pvsbench.scene.Face;

/**
 * The first model, which is the world.
 *
 * @param root the node at which its tree starts
 * @param visibleLeaves in Quake and Half-Life, how many leaves have a PVS bit
 */
record WorldModel(Game game, int root, int visibleLeaves, RecordRange faces) {
    /** Units. Stored boxes are rounded; with this margin only a leak takes a cell to the bounds. */
    private static final double MARGIN = 16;

    private static final int BOX_BYTES = 24;
    private static final int ORIGIN_BYTES = 12;
    private static final int COLLISION_HULL_BYTES = 12;

    static WorldModel read(BspFile file) {
        Game game = file.format().game();
        Fields model = new RecordLump(file, Lump.MODELS).first().skip(BOX_BYTES);
        int root = model.reference(
                game == Game.QUAKE3 ? 0 : model.skip(ORIGIN_BYTES).int32(), new RecordLump(file, Lump.NODES));
        int visibleLeaves = game.numbersClusters()
                ? 0
                : model.range(1, model.skip(COLLISION_HULL_BYTES).int32(), new RecordLump(file, Lump.LEAVES))
                        .count();
        return new WorldModel(
                game, root, visibleLeaves, model.range(model.int32(), model.int32(), new RecordLump(file, Lump.FACES)));
    }

    /** Open leaves of a sealed Quake 3 level can be unbounded, and its compiler ends them at the root's box. */
    Box bounds(Box rootBox, List<Face> drawn) {
        if (game == Game.QUAKE3) {
            return rootBox;
        }
        Box bounds = rootBox;
        for (Face face : drawn) {
            for (Winding polygon : face.polygons()) {
                bounds = bounds.union(polygon.bounds());
            }
        }
        return bounds.grown(MARGIN);
    }
}
