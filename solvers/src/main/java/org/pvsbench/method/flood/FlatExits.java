package org.pvsbench.method.flood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * The portal graph, flattened for the flood. An exit is a portal taken one way; those that leave a cell are numbered
 * together. Each is shaved by the flood's slack, so that lines which only graze edges pass nothing. Lengths
 * are in the graph's {@link PortalGraph#sightUnit() sight unit}, so the flood's tolerances suit any scale.
 */
final class FlatExits {
    static final int PLANE = 4;
    static final int BOX = 6;

    /** The exits out of cell c are those from {@code firstExit[c]} up to {@code firstExit[c + 1]}. */
    final int[] firstExit;

    final int[] into;
    final int[] reverse;

    /** The normal, which points into the next cell, then the offset. */
    final double[] planes;

    /** The centre, then the half-sizes. */
    final double[] boxes;

    /** Whether the box is a fair stand-in for the exit: flat, and mostly covered by it. */
    final boolean[] fillsBox;

    /** The coordinates of exit g run from {@code firstPoint[g]} up to {@code firstPoint[g + 1]}. */
    final int[] firstPoint;

    final double[] points;

    /** The index of each exit's portal in the level. */
    final int[] portal;

    /** The length in the level of one unit here. */
    final double unit;

    private final PortalGraph graph;
    private @Nullable FlatPortals forLines;

    FlatExits(PortalGraph graph) {
        this.graph = graph;
        unit = graph.sightUnit();
        List<Optional<Portal>> shaved = shaved(graph);
        List<Portal> open = shaved.stream().flatMap(Optional::stream).toList();
        int count = 2 * open.size();
        firstExit = new int[graph.cellCount() + 1];
        into = new int[count];
        portal = new int[count];
        reverse = new int[count];
        planes = new double[PLANE * count];
        boxes = new double[BOX * count];
        fillsBox = new boolean[count];
        firstPoint = new int[count + 1];
        points = new double
                [6 * open.stream().mapToInt(portal -> portal.winding().size()).sum()];
        storeAll(shaved);
    }

    /**
     * Each portal in sight units, less its slack, or empty if it has no area. An edge loses a quarter of its clearance
     * at most. A sliver that rounding would shave away stays whole.
     */
    static List<Optional<Portal>> shaved(PortalGraph level) {
        PortalGraph graph = level.scaled(1 / level.sightUnit());
        List<Optional<Portal>> shaved = new ArrayList<>();
        for (Portal portal : graph.portals()) {
            int index = shaved.size();
            Winding rest =
                    portal.winding().inset(edge -> Math.min(Tolerances.FLOOD_SLACK, graph.clearance(index, edge) / 4));
            shaved.add(
                    rest != null
                            ? Optional.of(new Portal(portal.back(), portal.front(), rest, portal.plane()))
                            : Optional.of(portal)
                                    .filter(whole -> whole.winding().area() > 0));
        }
        return shaved;
    }

    /** The same level for a {@link org.pvsbench.lines.PortalWalk}, laid out when it is first asked for. */
    synchronized FlatPortals forLines() {
        if (forLines == null) {
            forLines = new FlatPortals(graph);
        }
        return forLines;
    }

    private void storeAll(List<Optional<Portal>> shaved) {
        int[] exitOfPortal = new int[shaved.size()];
        Arrays.fill(exitOfPortal, -1);
        int exit = 0;
        for (int cell = 0; cell < graph.cellCount(); cell++) {
            for (int index : graph.portalsOf(cell)) {
                if (shaved.get(index).isEmpty()) {
                    continue;
                }
                store(exit, shaved.get(index).get().leaving(cell));
                portal[exit] = index;
                if (exitOfPortal[index] >= 0) {
                    reverse[exit] = exitOfPortal[index];
                    reverse[exitOfPortal[index]] = exit;
                }
                exitOfPortal[index] = exit++;
            }
            firstExit[cell + 1] = exit;
        }
    }

    private void store(int exit, Portal portal) {
        into[exit] = portal.front();
        Plane plane = portal.plane();
        System.arraycopy(
                new double[] {plane.nx(), plane.ny(), plane.nz(), plane.offset()}, 0, planes, PLANE * exit, PLANE);
        Box box = portal.winding().bounds();
        for (int axis = 0; axis < 3; axis++) {
            boxes[BOX * exit + axis] = box.center().get(axis);
            boxes[BOX * exit + 3 + axis] = box.size().get(axis) / 2;
        }
        Vector3d size = box.size();
        fillsBox[exit] = 2 * portal.winding().area() > size.x * size.y + size.y * size.z + size.z * size.x;
        double[] xyz = portal.winding().coordinates();
        System.arraycopy(xyz, 0, points, firstPoint[exit], xyz.length);
        firstPoint[exit + 1] = firstPoint[exit] + xyz.length;
    }

    int cellCount() {
        return firstExit.length - 1;
    }

    int count() {
        return into.length;
    }

    int from(int exit) {
        return into[reverse[exit]];
    }

    void load(int exit, Window window) {
        window.set(points, firstPoint[exit], firstPoint[exit + 1], planes, PLANE * exit);
    }

    /** Whether the normals are so nearly opposite that no line crosses both forwards, as when coplanar exits do. */
    boolean turnsBack(int exit, int next) {
        double x = planes[PLANE * exit] + planes[PLANE * next];
        double y = planes[PLANE * exit + 1] + planes[PLANE * next + 1];
        double z = planes[PLANE * exit + 2] + planes[PLANE * next + 2];
        return x * x + y * y + z * z < 4 * Tolerances.GRAZING * Tolerances.GRAZING;
    }

    /** Whether a line could pass {@code first} and later {@code second}, for all that their planes say. */
    boolean faces(int first, int second) {
        return heightAbove(first, second) >= -Tolerances.FLOOD_SLACK
                && heightAbove(reverse[second], first) >= -Tolerances.FLOOD_SLACK;
    }

    /** Between the centres of two exits' boxes. */
    double distanceSquared(int exit, int other) {
        double x = boxes[BOX * exit] - boxes[BOX * other];
        double y = boxes[BOX * exit + 1] - boxes[BOX * other + 1];
        double z = boxes[BOX * exit + 2] - boxes[BOX * other + 2];
        return x * x + y * y + z * z;
    }

    /** How far the farthest point of {@code other} lies in front of the exit's plane. */
    private double heightAbove(int exit, int other) {
        int p = PLANE * exit;
        double height = Double.NEGATIVE_INFINITY;
        for (int i = firstPoint[other]; i < firstPoint[other + 1]; i += 3) {
            height = Math.max(
                    height, planes[p] * points[i] + planes[p + 1] * points[i + 1] + planes[p + 2] * points[i + 2]);
        }
        return height - planes[p + 3];
    }

    /** How far the farthest corner of a box lies in front of the exit's plane. */
    double heightAbove(int exit, double[] box, int at) {
        return reach(exit, box, at) + centreHeight(exit, box, at);
    }

    /** How far the farthest corner of a box lies behind the exit's plane. */
    double depthBelow(int exit, double[] box, int at) {
        return reach(exit, box, at) - centreHeight(exit, box, at);
    }

    private double centreHeight(int exit, double[] box, int at) {
        int p = PLANE * exit;
        return planes[p] * box[at] + planes[p + 1] * box[at + 1] + planes[p + 2] * box[at + 2] - planes[p + 3];
    }

    private double reach(int exit, double[] box, int at) {
        int p = PLANE * exit;
        return Math.abs(planes[p]) * box[at + 3]
                + Math.abs(planes[p + 1]) * box[at + 4]
                + Math.abs(planes[p + 2]) * box[at + 5];
    }
}
