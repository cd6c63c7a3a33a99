package org.pvsbench.level.partition;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Node;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/** The convex cells into which a tree cuts a box, and the polygons in which they touch. */
public final class Partition {
    /** Units. How far a compiler's portal may lie from where the tree's rounded planes put it. */
    public static final double PORTAL_MISFIT = 0.5;

    /** The diagonal from which a level is on Quake's scale, whatever its cells. */
    private static final double SMALL_LEVEL = 1024;

    private final BspTree tree;
    private final Box bounds;
    private final SubtreeLabels labels;
    private final List<ConvexRegion> regions;
    private final List<Section> sections = new ArrayList<>();

    /** Whether sight passes between two cells that touch. */
    @FunctionalInterface
    public interface OpenRule {
        boolean isOpen(int back, int front);
    }

    private record Section(Node node, Winding polygon) {}

    private record Subspace(int subtree, ConvexRegion region) {}

    private record Fragment(int subtree, Winding polygon) {}

    /**
     * Each cell must be the label of all the leaves of one subtree and of no others, as {@link CellSubtrees#claim}
     * leaves it. A cell that has no leaf, or none inside the bounds, is empty.
     */
    public Partition(BspTree tree, int cellCount, Box bounds) {
        this.tree = tree;
        this.bounds = bounds;
        labels = SubtreeLabels.ofAllLeaves(tree);
        regions = new ArrayList<>(Collections.nCopies(cellCount, ConvexRegion.EMPTY));
        Deque<Subspace> pending = new ArrayDeque<>(List.of(new Subspace(tree.root(), ConvexRegion.of(bounds))));
        while (!pending.isEmpty()) {
            Subspace space = pending.pop();
            int label = labels.of(space.subtree());
            if (label == SubtreeLabels.MIXED) {
                split(space, pending);
            } else if (label != BspTree.NO_CELL) {
                if (!regions.set(label, space.region()).isEmpty()) {
                    throw new IllegalArgumentException("cell " + label + " is not one whole subtree");
                }
            }
        }
    }

    /** A plane that only grazes the region repeats an ancestor's, whose section already serves for both. */
    private void split(Subspace space, Deque<Subspace> pending) {
        Node node = tree.nodes().get(space.subtree());
        ConvexRegion.TwoSides split = space.region().split(node.plane());
        if (split.section() != null && space.region().side(node.plane(), Tolerances.ON_PLANE) == Side.BOTH) {
            sections.add(new Section(node, split.section()));
        }
        pending.push(new Subspace(node.back(), split.back()));
        pending.push(new Subspace(node.front(), split.front()));
    }

    public ConvexRegion region(int cell) {
        return regions.get(cell);
    }

    /** One portal for each two cells that touch and are open to each other. Slivers are kept. */
    public PortalGraph portals(OpenRule rule) {
        return portals(rule, Tolerances.ON_PLANE);
    }

    /**
     * The portals of a tree whose planes were never rounded to floats. No slack is needed there, and it would lose the
     * part of a portal that lies beside the tip of a thin wedge.
     */
    public PortalGraph exactPortals(OpenRule rule) {
        return portals(rule, ConvexRegion.ROUNDING);
    }

    private PortalGraph portals(OpenRule rule, double slack) {
        List<Portal> portals = new ArrayList<>();
        for (Section section : sections) {
            Plane plane = section.node().plane();
            for (Fragment front : pieces(section.node().front(), section.polygon(), plane.normal(), slack)) {
                for (Fragment back : pieces(
                        section.node().back(), front.polygon(), plane.normal().negate(), slack)) {
                    int from = labels.of(back.subtree());
                    int to = labels.of(front.subtree());
                    if (rule.isOpen(from, to)) {
                        portals.add(Portal.between(from, to, back.polygon(), plane));
                    }
                }
            }
        }
        return new PortalGraph(regions.size(), portals, unit());
    }

    /** Detail can cut a level on Quake's scale into tiny cells, so those tell the scale only if the whole is small. */
    private double unit() {
        return bounds.size().length() >= SMALL_LEVEL
                ? 1
                : Tolerances.unitOf(regions.stream()
                        .map(region -> Box.around(region.corners()))
                        .toList());
    }

    /** For each cell, in rising order, the faces that lie in it or on its boundary and face into it. */
    public List<List<Integer>> facesTouching(List<Face> faces) {
        List<List<Integer>> facesOfCell = new ArrayList<>();
        regions.forEach(region -> facesOfCell.add(new ArrayList<>()));
        for (int face = 0; face < faces.size(); face++) {
            for (Winding polygon : faces.get(face).polygons()) {
                for (Fragment piece : pieces(tree.root(), polygon, polygon.areaVector(), Tolerances.ON_PLANE)) {
                    List<Integer> listed = facesOfCell.get(labels.of(piece.subtree()));
                    if (listed.isEmpty() || listed.get(listed.size() - 1) != face) {
                        listed.add(face);
                    }
                }
            }
        }
        return facesOfCell;
    }

    /** The cells with their walls: all of their boundary that is not a portal of {@code graph}. */
    public Geometry geometry(
            PortalGraph graph, List<Face> faces, Supplier<List<List<Integer>>> facesOfCell, IntPredicate isSky) {
        return Geometry.withCellsOnDemand(
                regions.size(), () -> cells(graph, facesOfCell.get(), isSky), faces, tree, bounds, graph.unit());
    }

    private List<Cell> cells(PortalGraph graph, List<List<Integer>> facesOfCell, IntPredicate isSky) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < regions.size(); cell++) {
            List<Portal> exits = new ArrayList<>();
            for (int portal : graph.portalsOf(cell)) {
                exits.add(graph.portals().get(portal).leaving(cell));
            }
            ConvexRegion region = regions.get(cell);
            List<Vector3dc> corners = region.corners();
            cells.add(new Cell(
                    region.halfSpaces(),
                    corners,
                    Box.around(corners),
                    WallCutter.of(region, exits),
                    facesOfCell.get(cell),
                    isSky.test(cell)));
        }
        return cells;
    }

    /** The polygon's pieces in the cells under {@code top}. Lying in a node's plane, it goes the way of {@code facing}. */
    private List<Fragment> pieces(int top, Winding polygon, Vector3dc facing, double slack) {
        List<Fragment> inCells = new ArrayList<>();
        Deque<Fragment> pending = new ArrayDeque<>();
        pending.push(new Fragment(top, polygon));
        while (!pending.isEmpty()) {
            Fragment piece = pending.pop();
            int label = labels.of(piece.subtree());
            if (label == SubtreeLabels.MIXED) {
                divide(piece.polygon(), tree.nodes().get(piece.subtree()), facing, slack, pending);
            } else if (label != BspTree.NO_CELL) {
                inCells.add(piece);
            }
        }
        return inCells;
    }

    private static void divide(Winding polygon, Node node, Vector3dc facing, double slack, Deque<Fragment> pending) {
        if (polygon.side(node.plane(), slack) == Side.ON) {
            pending.push(new Fragment(node.plane().normal().dot(facing) > 0 ? node.front() : node.back(), polygon));
            return;
        }
        Winding.Split split = polygon.split(node.plane(), slack);
        if (split.back() != null) {
            pending.push(new Fragment(node.back(), split.back()));
        }
        if (split.front() != null) {
            pending.push(new Fragment(node.front(), split.front()));
        }
    }
}
