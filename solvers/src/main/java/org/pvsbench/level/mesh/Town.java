package org.pvsbench.level.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Box;
import org.pvsbench.level.mesh.TownParts.Frame;
import org.pvsbench.scene.ViewCell;

/** The mesh that needs no file: houses of four furnished rooms, on a grid of streets. It is in metres, and y is up. */
public final class Town {
    public static final String NAME = "town";
    public static final String SUMMARY = "a mesh: streets, houses with rooms and windows, and small clutter";

    private static final Parameter<Integer> TRIANGLES =
            Parameter.integer("triangles", 13_000, 1, 20_000_000, "roughly how many triangles");
    private static final Parameter<Integer> CELLS =
            Parameter.integer("cells", 4, 1, 10_000, "view cells, in streets and rooms by turns");
    private static final Parameter<Integer> SEED =
            Parameter.integer("seed", 1, 0, Integer.MAX_VALUE, "picks the layout");
    public static final List<Parameter<?>> PARAMETERS = List.of(TRIANGLES, CELLS, SEED);

    /** Counted. */
    private static final double TRIANGLES_PER_BLOCK = 1448;

    private static final double BLOCK = 16;
    private static final double ROOM = 5;
    private static final double CEILING = 3;
    private static final double WALL_THICKNESS = 0.25;

    /** How far things reach into what they stand on, as they do in modelled scenes. */
    private static final double SUNK = 0.02;

    private static final List<Vector3dc> HEADINGS =
            List.of(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), new Vector3d(-1, 0, 0), new Vector3d(0, 0, -1));

    private final TownParts parts;
    private final int blockCount;
    private final int blocksAcross;

    /** Its every bit is fixed by the Java specification. */
    private final Random random;

    private Town(Settings settings, MeshBuilder mesh) {
        parts = new TownParts(mesh);
        blockCount = (int) Math.max(1, Math.round(settings.get(TRIANGLES) / TRIANGLES_PER_BLOCK));
        blocksAcross = (int) Math.ceil(Math.sqrt(blockCount));
        random = new Random(new SplittableRandom(settings.get(SEED)).nextLong());
    }

    /** Adds the triangles to {@code mesh}, and returns the view cells. */
    static List<ViewCell> build(Settings settings, MeshBuilder mesh) {
        Town town = new Town(settings, mesh);
        town.addGround();
        for (int block = 0; block < town.blockCount; block++) {
            town.addHouse(town.centerOf(block));
            town.addStreetFurniture(town.centerOf(block));
        }
        List<ViewCell> cells = new ArrayList<>();
        while (cells.size() < settings.get(CELLS)) {
            cells.add(town.viewCell(cells.size() % 2 == 0));
        }
        return cells;
    }

    private Vector3d centerOf(int block) {
        int row = block / blocksAcross;
        return new Vector3d(block % blocksAcross, 0, row).mul(BLOCK);
    }

    private void addGround() {
        double middle = (blocksAcross - 1) * BLOCK / 2;
        parts.beginObject("ground");
        parts.box(new Vector3d(middle, -1, middle), (blocksAcross + 1) * BLOCK, 1, (blocksAcross + 1) * BLOCK);
    }

    private void addHouse(Vector3dc center) {
        for (int side = 0; side < 4; side++) {
            Vector3dc out = HEADINGS.get(side);
            Vector3dc along = HEADINGS.get((side + 1) % 4);
            Vector3d inner = new Vector3d(center).fma(ROOM / 2, out);
            addWall(inner, out, true);
            addWall(new Vector3d(center).fma(ROOM, out).fma(-ROOM / 2, along), along, random.nextInt(4) == 0);
            addWall(new Vector3d(center).fma(ROOM, out).fma(ROOM / 2, along), along, false);
            furnish(inner.fma(ROOM / 2, along));
        }
        parts.beginObject("roof");
        parts.box(new Vector3d(center).add(0, CEILING, 0), 2 * ROOM + 0.6, between(0.5, 9), 2 * ROOM + 0.6);
    }

    private void addWall(Vector3dc middle, Vector3dc along, boolean hasDoor) {
        double half = ROOM / 2 + WALL_THICKNESS / 4;
        double left = between(-1.8, 0.4);
        Frame hole =
                hasDoor ? new Frame(left, left + 0.9, -0.1, 2.1) : new Frame(left, left + between(0.3, 1.4), 1, 2.2);
        parts.beginObject("wall");
        parts.wall(middle, along, WALL_THICKNESS, new Frame(-half, half, -0.2, CEILING + 0.2), hole);
    }

    private void furnish(Vector3dc room) {
        Vector3d table = near(room, 1.1).sub(0, SUNK, 0);
        parts.beginObject("table");
        parts.box(new Vector3d(table).add(0, 0.72, 0), 1.4, 0.05, 0.9);
        for (int leg = 0; leg < 4; leg++) {
            parts.box(new Vector3d(table).add(leg < 2 ? 0.6 : -0.6, 0, leg % 2 == 0 ? 0.35 : -0.35), 0.06, 0.74, 0.06);
        }
        for (int place = -1; place <= 1; place++) {
            double size = between(0.03, 0.08);
            parts.beginObject("vase");
            parts.round(near(table, 0.1).add(0.45 * place, 0.77 - SUNK, 0), 8, 4 * size, size / 2, size, size / 3);
        }
        parts.beginObject("stool");
        parts.round(near(table, 0.1).add(0, 0, 0.85), 8, 0.45, 0.2, 0.16);
    }

    private void addStreetFurniture(Vector3dc center) {
        parts.beginObject("lamp");
        Vector3d lamp = onPavement(center, 0);
        parts.round(lamp, 6, 4, 0.07, 0.04);
        parts.round(lamp.add(0, 4 - SUNK, 0), 6, 0.4, 0.1, 0.25, 0.05);
        parts.beginObject("tree");
        Vector3d tree = onPavement(center, 1);
        parts.round(tree, 6, 2.2, 0.16, 0.1);
        parts.round(tree.add(0, 2, 0), 10, between(1.5, 3), 0.3, 0.8, 0.7, 0.1);
        for (int side = 2; side < 4; side++) {
            parts.beginObject("crate");
            parts.box(onPavement(center, side), between(0.3, 1), between(0.3, 1.2), between(0.3, 1));
        }
    }

    private Vector3d onPavement(Vector3dc center, int side) {
        return new Vector3d(center)
                .fma(ROOM + 1.2, HEADINGS.get(side))
                .fma(between(-ROOM, ROOM), HEADINGS.get((side + 1) % 4))
                .sub(0, SUNK, 0);
    }

    /** At the height of the eyes, clear of all that stands in the street or room. */
    private ViewCell viewCell(boolean isInStreet) {
        Vector3d center = centerOf(random.nextInt(blockCount));
        int side = random.nextInt(4);
        center.fma(isInStreet ? BLOCK / 2 : ROOM / 2, HEADINGS.get(side))
                .fma(isInStreet ? between(-BLOCK / 2, BLOCK / 2) : between(1, 4), HEADINGS.get((side + 1) % 4));
        return ViewCell.of(new Box(center.x - 0.5, 1.3, center.z - 0.5, center.x + 0.5, 1.9, center.z + 0.5));
    }

    private Vector3d near(Vector3dc point, double reach) {
        return new Vector3d(point).add(between(-reach, reach), 0, between(-reach, reach));
    }

    private double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }
}
