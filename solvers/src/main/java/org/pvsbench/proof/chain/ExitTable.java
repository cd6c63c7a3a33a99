package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * The exits that lines could pass, numbered for the search. Each window holds every point of its plane that has the
 * clearance, and each edge plane is exactly what the clearance demands. It never changes, so threads share one.
 */
public final class ExitTable {
    /** Of the largest coordinate, 128 roundings: more than any single cut, plane or distance can be off by. */
    private static final double ROUNDINGS = 0x1p-46;

    /** Steps set aside for what goes into a condition: its two planes, and the distances from them. */
    private static final int SPARE_STEPS = 16;

    final PortalGraph graph;

    /** A length that bounds the error of one step anywhere in the level. */
    final double rounding;

    /** A length that bounds the error of a window, which is cut once for each edge. Windows are this much too large. */
    final double firstDoubt;

    /** A portal's two exits are numbered together, so {@code exit ^ 1} is the way back. */
    final Exit[] exits;

    /** The numbers of the exits out of each cell. */
    final int[][] leaving;

    /** For each exit, x, y and z of its window's corners. */
    final double[][] corners;

    /** For each exit, its own plane and then those of its edges: a normal and an offset each. */
    final double[][] planes;

    public ExitTable(PortalGraph graph) {
        this(graph, 0);
    }

    /** For lines that also stay {@code leastClearance} inside every edge but a seam. */
    public ExitTable(PortalGraph graph, double leastClearance) {
        this.graph = graph;
        rounding = ROUNDINGS * Math.max(graph.reach(), graph.sightUnit());
        int mostEdges = 0;
        for (Portal portal : graph.portals()) {
            mostEdges = Math.max(mostEdges, portal.winding().size());
        }
        firstDoubt = (SPARE_STEPS + mostEdges) * rounding;
        exits = passable(leastClearance);
        corners = new double[exits.length][];
        planes = new double[exits.length][];
        int[] degrees = new int[graph.cellCount()];
        for (int exit = 0; exit < exits.length; exit++) {
            corners[exit] = exits[exit].window().coordinates();
            planes[exit] = planesOf(exits[exit]);
            degrees[exits[exit].from()]++;
        }
        leaving = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        for (int exit = exits.length - 1; exit >= 0; exit--) {
            leaving[exits[exit].from()][--degrees[exits[exit].from()]] = exit;
        }
    }

    /** The cells that a line can enter from this one. */
    public int[] neighboursOf(int cell) {
        int[] neighbours = new int[leaving[cell].length];
        for (int i = 0; i < neighbours.length; i++) {
            neighbours[i] = exits[leaving[cell][i]].into();
        }
        return neighbours;
    }

    /** Whether two normals are so nearly opposite that no line crosses both planes forwards, steeply enough. */
    boolean turnsBack(int exit, int other) {
        double[] one = planes[exit];
        double[] two = planes[other];
        return Vector3d.lengthSquared(one[0] + two[0], one[1] + two[1], one[2] + two[2])
                < Tolerances.GRAZING * Tolerances.GRAZING;
    }

    /** The window is cut from the plane itself, so nothing here assumes that the portal's corners lie flat. */
    private Exit[] passable(double leastClearance) {
        List<Exit> passable = new ArrayList<>();
        for (int index = 0; index < graph.portals().size(); index++) {
            Portal portal = graph.portals().get(index);
            List<Plane> edges = edgePlanes(index, leastClearance);
            Winding window = edges.size() < 3
                    ? null
                    : Winding.covering(portal.plane(), portal.winding().bounds(), graph.unit());
            for (Plane edge : edges) {
                window = window == null ? null : window.clip(edge.shifted(-firstDoubt), 0);
            }
            if (window != null) {
                Exit exit = Exit.of(graph, index, window, edges);
                passable.add(exit);
                passable.add(exit.reversed());
            }
        }
        return passable.toArray(Exit[]::new);
    }

    private List<Plane> edgePlanes(int index, double leastClearance) {
        Portal portal = graph.portals().get(index);
        List<Vector3d> points = portal.winding().points();
        List<Plane> edges = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Vector3d edge = points.get((i + 1) % points.size()).sub(points.get(i), new Vector3d());
            Vector3d inward = portal.plane().normal().cross(edge);
            if (inward.lengthSquared() > 0) {
                double clearance = graph.isSeam(index, i) ? 0 : Math.max(leastClearance, graph.clearance(index, i));
                edges.add(Plane.through(points.get(i), inward).shifted(clearance));
            }
        }
        return edges;
    }

    private static double[] planesOf(Exit exit) {
        double[] flat = new double[4 + 4 * exit.edges().size()];
        for (int at = 0; at < flat.length; at += 4) {
            Plane plane = at == 0 ? exit.plane() : exit.edges().get(at / 4 - 1);
            flat[at] = plane.nx();
            flat[at + 1] = plane.ny();
            flat[at + 2] = plane.nz();
            flat[at + 3] = plane.offset();
        }
        return flat;
    }
}
