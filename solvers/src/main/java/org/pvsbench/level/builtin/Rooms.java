package org.pvsbench.level.builtin;

import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.builtin.FloorPlan.Adjacency;
import org.pvsbench.level.builtin.FloorPlan.Direction;

/** A building. Sight fades out within a few rooms, so its visible pairs grow in step with its size. */
final class Rooms {
    private static final Parameter<Integer> CELLS = FloorPlan.cells(400);
    private static final Parameter<Integer> FLOORS =
            Parameter.integer("floors", 3, 1, 64, "the most floors; a small level has fewer");

    /** Measured, with the default cost of splitters. */
    private static final double CELLS_PER_ROOM = 5.7;

    private static final int HALF = 184;
    private static final int HALF_WALL = 8;
    private static final int HEIGHT = 176;

    /** Openings keep this near the middle of a wall, which leaves the corners free to be cut off. */
    private static final int REACH = 120;

    static final Design DESIGN = new Design(
            "rooms",
            "floors of rooms with doors, windows, slanted walls, pillars and a few tiny cells",
            List.of(CELLS, FLOORS, Dice.SEED),
            Rooms::build);

    private Rooms() {}

    private static CsgScene build(Settings settings) {
        Dice dice = new Dice(settings);
        double rooms = settings.get(CELLS) / CELLS_PER_ROOM;
        int floors = (int) Math.max(1, Math.min(settings.get(FLOORS), rooms / 4));
        int perFloor = (int) Math.max(2, Math.round(rooms / floors));
        FloorPlan grid = new FloorPlan(perFloor, floors, 2 * (HALF + HALF_WALL), HEIGHT + 2 * HALF_WALL);
        CsgScene scene = new CsgScene();
        for (int room = 0; room < grid.size(); room++) {
            scene.subtract(grid.at(room, room(dice)));
            furnish(scene, grid, room, dice);
        }
        for (Adjacency link : grid.links(dice)) {
            open(scene, grid, link, dice);
        }
        return scene;
    }

    private static Solid room(Dice dice) {
        Solid room = Solid.box(-HALF, -HALF, 0, HALF, HALF, HEIGHT);
        for (int corner = 0; corner < 4; corner++) {
            if (dice.percent(25)) {
                int alongX = dice.between(24, HALF - REACH, 8);
                int alongY = dice.between(24, HALF - REACH, 8);
                room = room.clipped(
                        Plane.through(new Vector3d(HALF - alongX, HALF, 0), new Vector3d(-alongY, -alongX, 0)));
            }
            room = room.rotated(90);
        }
        return room;
    }

    private static void furnish(CsgScene scene, FloorPlan grid, int room, Dice dice) {
        if (dice.percent(35)) {
            Solid pillar = Solid.cylinder(dice.between(3, 5, 1), dice.between(16, 40, 4), 0, HEIGHT);
            scene.add(grid.at(room, scattered(pillar, dice)));
        } else if (dice.percent(40)) {
            Solid leaningWall = Solid.box(-64, -6, -32, 64, 6, dice.between(80, 128, 16))
                    .rotated(new Vector3d(1, 0, 0), dice.between(10, 25, 5))
                    .clipped(new Plane(0, 0, 1, 0));
            scene.add(grid.at(room, scattered(leaningWall, dice)));
        }
        if (dice.percent(20)) {
            int size = dice.between(2, 4, 1);
            Solid niche = Solid.box(HALF, 0, 0, HALF + size, size, size)
                    .moved(0, dice.between(-REACH, REACH - size, 4), HEIGHT - 12);
            scene.subtract(grid.at(room, niche.rotated(90 * dice.below(4))));
        }
    }

    private static Solid scattered(Solid solid, Dice dice) {
        return solid.rotated(dice.below(360)).moved(dice.between(-72, 72, 8), dice.between(-72, 72, 8), 0);
    }

    private static void open(CsgScene scene, FloorPlan grid, Adjacency link, Dice dice) {
        if (link.direction() == Direction.UP) {
            if (link.inTree() || dice.percent(30)) {
                int half = dice.between(32, 64, 8);
                Solid well = Solid.box(-half, -half, HEIGHT, half, half, grid.floorPitch());
                scene.subtract(grid.at(link.from(), well.moved(dice.between(-64, 64, 8), dice.between(-64, 64, 8), 0)));
            }
            return;
        }
        int side = dice.percent(50) ? 1 : -1;
        if (link.inTree() || dice.percent(35)) {
            scene.subtract(
                    grid.across(link, opening(dice, side, dice.between(64, 112, 16), 0, dice.between(112, 144, 16))));
        }
        if (dice.percent(50)) {
            int sill = dice.between(40, 96, 8);
            scene.subtract(grid.across(
                    link, opening(dice, -side, dice.between(16, 96, 16), sill, sill + dice.between(16, 64, 16))));
        }
    }

    /** A hole through one half of a wall, so that a door and a window never run into each other. */
    private static Solid opening(Dice dice, int side, int width, int bottom, int top) {
        int start = dice.between(4, REACH - width, 4);
        return Solid.box(-HALF_WALL, side * start, bottom, HALF_WALL, side * (start + width), top);
    }
}
