package org.pvsbench.level.prt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * Makes a graph of the polygons in a portal file. What a compiler's rounding can have done to them is undone, and
 * anything worse is refused, since no reading of it could be trusted.
 */
final class PortalCleanUp {
    /** Compilers dent a portal, or turn a cell inside out, by 0.1 of Quake's units or so. This much is forgiven. */
    private static final double LEAST_FORGIVEN = 0.25;

    /** In a level of larger portals, this share of their typical size is forgiven instead. */
    private static final double FORGIVEN_SHARE = 1.0 / 512;

    /** A portal may be bent out of its plane by this many times as much. */
    private static final double BEND = 4;

    /** The cosine from which two portals of a cell may be its opposite sides. */
    private static final double OPPOSITE = -0.9999;

    /** A polygon as the file gives it, and the line on which it stands. */
    record Listed(int back, int front, Winding winding, int line) {}

    private final String file;
    private final List<Listed> listed;
    private final double unit;
    private final double forgiven;
    private final List<Portal> portals = new ArrayList<>();
    private final List<Vector3d> centers = new ArrayList<>();

    private PortalCleanUp(String file, List<Listed> listed) {
        this.file = file;
        this.listed = listed;
        listed.forEach(entry -> portals.add(new Portal(
                entry.back(), entry.front(), entry.winding(), entry.winding().plane())));
        List<Box> openings = PortalGraph.openingsOf(portals);
        unit = Tolerances.unitOf(openings);
        forgiven = Math.max(LEAST_FORGIVEN * unit, FORGIVEN_SHARE * Tolerances.typicalSize(openings));
    }

    static PortalGraph graphOf(String file, int cellCount, List<Listed> listed) {
        return new PortalCleanUp(file, listed).graph(cellCount);
    }

    private PortalGraph graph(int cellCount) {
        for (int index = 0; index < listed.size(); index++) {
            Listed entry = listed.get(index);
            portals.set(index, Portal.between(entry.back(), entry.front(), entry.winding(), unit));
            centers.add(portals.get(index).winding().center());
            checkShape(index);
        }
        PortalGraph graph = new PortalGraph(cellCount, portals, unit);
        Queue<Integer> cells =
                new ArrayDeque<>(IntStream.range(0, cellCount).boxed().toList());
        while (!cells.isEmpty()) {
            int cell = cells.remove();
            thicken(cell, graph.portalsOf(cell), cells);
        }
        for (int index = 0; index < portals.size(); index++) {
            checkDirection(index, graph);
        }
        return graph.withPortals(cellCount, portals);
    }

    /** A portal stands for the hull of its points, so its outline must keep close to that hull, and go round it once. */
    private void checkShape(int index) {
        Winding winding = listed.get(index).winding();
        Portal portal = portals.get(index);
        if (winding.area() > 0 && winding.side(portal.plane(), BEND * forgiven) != Side.ON) {
            throw fault(index, "the portal's points do not lie in one plane");
        }
        if (winding.area() == 0 ? !liesInLine(winding) : isDented(winding, portal.winding())) {
            throw fault(index, "the portal's points do not run round a convex polygon");
        }
    }

    private boolean liesInLine(Winding winding) {
        Vector3d first = winding.point(0);
        Vector3d way = Collections.max(winding.points(), Comparator.comparingDouble(first::distance))
                .sub(first);
        return winding.points().stream()
                .allMatch(point -> point.sub(first).cross(way).length() <= forgiven * way.length());
    }

    private boolean isDented(Winding outline, Winding hull) {
        if (outline.size() == hull.size() && outline.area() >= (1 - 1e-9) * hull.area()) {
            return false;
        }
        Winding core = hull.inset(forgiven);
        List<Plane> sides = core == null ? List.of() : core.edgePlanes();
        for (int corner = 0; corner < outline.size() && core != null; corner++) {
            Vector3d point = outline.point(corner);
            Vector3d middle = outline.point((corner + 1) % outline.size()).lerp(point, 0.5);
            if (sides.stream().allMatch(side -> side.distance(point) > 0)
                    || sides.stream().allMatch(side -> side.distance(middle) > 0)) {
                return true;
            }
        }
        return core != null && outline.area() < core.area();
    }

    /**
     * Where rounding has left a cell flat, or less than flat, a line would leave it before it came in. One side is then
     * moved out until the cell has a little room. It is always the side that faces up its largest axis, so a stack of
     * such cells settles.
     */
    private void thicken(int cell, int[] ofCell, Queue<Integer> toCheckAgain) {
        for (int index : ofCell) {
            Portal portal = portals.get(index);
            Plane outward = outward(index, cell);
            Vector3d normal = outward.normal();
            if (normal.get(normal.maxComponent()) > 0) {
                double overlap = Double.NEGATIVE_INFINITY;
                for (int other : ofCell) {
                    overlap = Math.max(overlap, overlap(index, outward, other, cell));
                }
                if (overlap > -Tolerances.OUTLINE_NOISE * unit) {
                    move(index, cell, normal.mul(overlap + Tolerances.ON_PLANE * unit));
                    toCheckAgain.add(portal.beyond(cell));
                }
            }
        }
    }

    /** How far the other portal lies outside this one where they face each other, unless the cell has room there. */
    private double overlap(int index, Plane outward, int other, int cell) {
        Plane opposite = outward(other, cell);
        double cosine = outward.nx() * opposite.nx() + outward.ny() * opposite.ny() + outward.nz() * opposite.nz();
        double room = Tolerances.CLEARANCE * unit;
        if (cosine > OPPOSITE || portals.get(other).winding().side(outward.shifted(-room), 0) == Side.BACK) {
            return Double.NEGATIVE_INFINITY;
        }
        Winding facing =
                portals.get(index).winding().area() > 0 ? portals.get(other).winding() : null;
        double rim = Math.min(room, portals.get(index).winding().width() / 4);
        for (Plane edge : portals.get(index).winding().edgePlanes(corner -> rim)) {
            facing = facing == null ? null : facing.clip(edge, 0);
        }
        if (facing == null || facing.area() == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        DoubleSummaryStatistics heights =
                facing.points().stream().mapToDouble(outward::distance).summaryStatistics();
        return heights.getMin() > -room ? heights.getMax() : Double.NEGATIVE_INFINITY;
    }

    private void move(int index, int cell, Vector3d step) {
        Portal portal = portals.get(index);
        Winding moved = Winding.of(
                portal.winding().points().stream().map(point -> point.add(step)).toList());
        if (moved.center().distance(centers.get(index)) > forgiven) {
            throw fault(index, "cell " + cell + " is inside out: the portal lies behind the one that faces it");
        }
        Plane plane = portal.plane().shifted(portal.plane().normal().dot(step));
        portals.set(index, new Portal(portal.back(), portal.front(), moved, plane));
    }

    /** A convex cell has all its other portals behind each one, so they show which way a portal should face. */
    private void checkDirection(int index, PortalGraph graph) {
        Portal portal = portals.get(index);
        boolean facesIn = false;
        for (int cell : new int[] {portal.back(), portal.front()}) {
            Plane outward = outward(index, cell);
            for (int other : graph.portalsOf(cell)) {
                double height = outward.distance(centers.get(other));
                if (height < -forgiven) {
                    return;
                }
                // The narrower a portal, the further rounding can have tilted its plane.
                facesIn |= height > forgiven
                        && (height - forgiven) * portal.winding().width()
                                > Tolerances.CLEARANCE
                                        * unit
                                        * centers.get(other).distance(centers.get(index));
            }
        }
        if (facesIn) {
            throw fault(
                    index,
                    "the portal is wound the wrong way: the other portals of its cells put cell " + portal.front()
                            + " behind it and cell " + portal.back() + " in front");
        }
    }

    private Plane outward(int index, int cell) {
        Portal portal = portals.get(index);
        return portal.back() == cell ? portal.plane() : portal.plane().flipped();
    }

    private BadInputException fault(int index, String cause) {
        return new BadInputException(PrtTokens.place(file, listed.get(index).line()) + ": " + cause);
    }
}
