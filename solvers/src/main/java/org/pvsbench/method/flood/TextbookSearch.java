package org.pvsbench.method.flood;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;

/**
 * The separator flood with no tuning. Sight leaves the viewer's cell by the <i>source</i>, has just come through the
 * <i>pass</i>, and goes on to each <i>target</i>, an exit of the cell that it is now in. An exit is a portal whose
 * normal points out of the cell.
 */
final class TextbookSearch {
    /** Of the largest coordinate, 8 roundings. More would tilt the separators of exits that are thin or nearly touch. */
    private static final double ROUNDINGS = 0x1p-50;

    /** Exits this close to each other's planes may be passed in either order. */
    private static final double SLACK = Tolerances.FLOOD_SLACK;

    /** A deeper recursion could overflow the stack. */
    private static final int LONGEST_CHAIN = 500;

    /** An exit, with the cells that the coarse flood reaches from it. */
    private record Way(Portal exit, BitSet mightSee) {}

    private final Context context;
    private final List<List<Way>> waysOut;

    /** A point within this length of a plane lies on it. */
    private final double onPlane;

    /** @param reach the largest size of any coordinate */
    TextbookSearch(List<List<Portal>> exits, double reach, Context context) {
        this.context = context;
        onPlane = ROUNDINGS * reach;
        context.beginStage("coarse flood", exits.size());
        waysOut = context.map(
                exits.size(),
                cell -> exits.get(cell).stream()
                        .map(exit -> new Way(exit, coarseFlood(exit, exits)))
                        .toList());
    }

    BitSet rowOf(int cell) {
        BitSet seen = new BitSet();
        for (Way way : waysOut.get(cell)) {
            flow(way.exit(), way.exit(), way.mightSee(), seen, 1);
        }
        return seen;
    }

    /** Source and pass are what is left of the chain's first and last exit, and it might see only those cells. */
    private void flow(Portal source, Portal pass, BitSet mightSee, BitSet seen, int length) {
        context.checkCancelled();
        seen.set(pass.front());
        if (length == LONGEST_CHAIN) {
            seen.or(mightSee);
            return;
        }
        for (Way way : waysOut.get(pass.front())) {
            BitSet stillMightSee = (BitSet) mightSee.clone();
            stillMightSee.and(way.mightSee());
            if (!stillMightSee.get(way.exit().front()) || stillMightSee.stream().allMatch(seen::get)) {
                continue;
            }
            // Cut the target down to what the source can see, and then the source to what can see that.
            Portal target = seenThrough(source, pass, partAfter(source, way.exit()));
            Portal nextSource = target == null ? null : seenThrough(target, pass, partBefore(target, source));
            if (target != null && nextSource != null) {
                flow(nextSource, target, stillMightSee, seen, length + 1);
            }
        }
    }

    /** The part of {@code far} that lines through {@code near} and then {@code pass} can reach, if there is any. */
    private @Nullable Portal seenThrough(Portal near, Portal pass, @Nullable Portal far) {
        if (pass.winding().side(near.plane(), SLACK) == Side.ON) {
            // As at the first step, where the source is the pass: lines through both may go anywhere.
            return far;
        }
        Portal rest = clipBySeparators(near.winding(), pass.winding(), pass.winding(), far);
        return clipBySeparators(pass.winding(), near.winding(), pass.winding(), rest);
    }

    /**
     * A plane through an edge of one polygon and a corner of the other separates them if they lie on opposite sides. A
     * line through both has then crossed over to the side of the pass, and stays there.
     */
    private @Nullable Portal clipBySeparators(Winding edges, Winding corners, Winding pass, @Nullable Portal far) {
        Portal rest = far;
        for (int edge = 0; edge < edges.size() && rest != null; edge++) {
            Vector3d start = edges.point(edge);
            Vector3d along = edges.point((edge + 1) % edges.size()).sub(start);
            for (Vector3d corner : corners.points()) {
                Vector3d normal = corner.sub(start).cross(along);
                Plane plane = normal.lengthSquared() > 0 ? Plane.through(start, normal) : null;
                if (plane != null && areOpposite(edges.side(plane, onPlane), corners.side(plane, onPlane))) {
                    rest = clip(rest, pass.side(plane, onPlane) == Side.FRONT ? plane : plane.flipped());
                }
            }
        }
        return rest;
    }

    private static boolean areOpposite(Side one, Side other) {
        return (one == Side.FRONT && other == Side.BACK) || (one == Side.BACK && other == Side.FRONT);
    }

    private @Nullable Portal partAfter(Portal earlier, Portal exit) {
        return clip(exit, earlier.plane().shifted(-SLACK));
    }

    private @Nullable Portal partBefore(Portal later, Portal exit) {
        return clip(exit, later.plane().flipped().shifted(-SLACK));
    }

    /** The plane is moved back, since a cut with a tolerance would drop the sliver that lies within it. */
    private @Nullable Portal clip(@Nullable Portal exit, Plane plane) {
        Winding rest = exit == null ? null : exit.winding().clip(plane.shifted(-onPlane), 0);
        return exit == null || rest == null ? null : new Portal(exit.back(), exit.front(), rest, exit.plane());
    }

    /** The cells behind chains of exits that each lie partly in front of the source, and have it partly behind them. */
    private BitSet coarseFlood(Portal source, List<List<Portal>> exitsOfCell) {
        BitSet reached = new BitSet();
        reached.set(source.front());
        for (Deque<Portal> queue = new ArrayDeque<>(List.of(source)); !queue.isEmpty(); ) {
            for (Portal exit : exitsOfCell.get(queue.remove().front())) {
                if (!reached.get(exit.front()) && exit.front() != source.back() && faces(source, exit)) {
                    reached.set(exit.front());
                    queue.add(exit);
                }
            }
        }
        return reached;
    }

    private boolean faces(Portal source, Portal exit) {
        return partAfter(source, exit) != null
                && partBefore(exit, source) != null
                && source.plane().normal().add(exit.plane().normal()).length() > 2 * Tolerances.GRAZING;
    }
}
