package org.pvsbench.level.builtin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Parameter;

/** The places of a level's rooms or blocks: floors that are as near square as their number allows. */
record FloorPlan(int perFloor, int floors, double pitch, double floorPitch) {
    static final String CELLS = "cells";

    /** Which neighbour a link leads to. */
    enum Direction {
        EAST,
        NORTH,
        UP
    }

    /**
     * The boundary between two neighbouring places.
     *
     * @param inTree whether it is in a random spanning tree: those that are join all places, with no loop
     */
    record Adjacency(int from, int to, Direction direction, boolean inTree) {}

    static Parameter<Integer> cells(int byDefault) {
        return Parameter.integer(CELLS, byDefault, 10, 200_000, "about how many cells the level has");
    }

    /** A grid of one floor with about that many places. */
    static FloorPlan flat(double places, double pitch) {
        return new FloorPlan((int) Math.max(1, Math.round(places)), 1, pitch, 0);
    }

    int size() {
        return perFloor * floors;
    }

    int columns() {
        return (int) Math.ceil(Math.sqrt(perFloor));
    }

    int rows() {
        return (perFloor + columns() - 1) / columns();
    }

    /** Moves a solid that was built around the origin to a place. */
    Solid at(int place, Solid solid) {
        int floor = place / perFloor;
        int row = place % perFloor / columns();
        int column = place % perFloor % columns();
        return solid.moved(column * pitch, row * pitch, floor * floorPitch);
    }

    /** Moves a solid that was built across the plane x = 0 into the wall of a link to the east or north. */
    Solid across(Adjacency link, Solid solid) {
        return at(link.from(), solid.moved(pitch / 2, 0, 0).rotated(link.direction() == Direction.NORTH ? 90 : 0));
    }

    /** A box over all places of the lowest floor. */
    Solid hall(double margin, double height) {
        double edge = pitch / 2 + margin;
        return Solid.box(-edge, -edge, 0, (columns() - 1) * pitch + edge, (rows() - 1) * pitch + edge, height);
    }

    /** All links, in random order. Kruskal's method picks the tree, and takes a way up only where it must. */
    List<Adjacency> links(Dice dice) {
        List<Adjacency> candidates = neighbours();
        dice.shuffle(candidates);
        candidates.sort(Comparator.comparing(link -> link.direction() == Direction.UP));
        int[] parents = IntStream.range(0, size()).toArray();
        List<Adjacency> links = new ArrayList<>();
        for (Adjacency link : candidates) {
            int from = root(parents, link.from());
            int to = root(parents, link.to());
            parents[from] = to;
            links.add(new Adjacency(link.from(), link.to(), link.direction(), from != to));
        }
        return links;
    }

    private List<Adjacency> neighbours() {
        List<Adjacency> links = new ArrayList<>();
        for (int place = 0; place < size(); place++) {
            int onFloor = place % perFloor;
            if ((onFloor + 1) % columns() != 0 && onFloor + 1 < perFloor) {
                links.add(new Adjacency(place, place + 1, Direction.EAST, false));
            }
            if (onFloor + columns() < perFloor) {
                links.add(new Adjacency(place, place + columns(), Direction.NORTH, false));
            }
            if (place + perFloor < size()) {
                links.add(new Adjacency(place, place + perFloor, Direction.UP, false));
            }
        }
        return links;
    }

    private static int root(int[] parents, int place) {
        int root = place;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
