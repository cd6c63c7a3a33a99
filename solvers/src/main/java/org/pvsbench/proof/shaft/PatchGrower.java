package org.pvsbench.proof.shaft;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.checker.DoublePoint;
import org.pvsbench.proof.checker.Shaft;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;

/** Grows a patch from a triangle that the probe crosses, over the seams that meet the shaft. It serves one thread. */
final class PatchGrower {
    /**
     * A fold is mostly an object's outline, but may be a wrinkle that a few more triangles will close. A patch goes on
     * for this many, or for one part in this many of its limit if that is more.
     */
    private static final int PAST_FOLD = 64;

    private static final int NONE = -1;

    private final Triangles triangles;
    private final Seams seams;
    private final boolean isSigned;
    private final long[] isMember;
    private int[] members = new int[64];
    private int size;
    private int limit;
    private @Nullable Border border;

    PatchGrower(Mesh mesh, Seams seams) {
        this.seams = seams;
        triangles = mesh.triangles();
        isSigned = !mesh.backFaces().stopSight();
        isMember = new long[triangles.count() / Long.SIZE + 1];
    }

    /** Whether a patch of at most that many triangles grew until its rim was clear of the shaft. */
    boolean grow(Shaft shaft, int seed, int mostTriangles) {
        while (size > 0) {
            isMember[members[--size] / Long.SIZE] = 0;
        }
        border = null;
        limit = mostTriangles;
        if (!add(shaft, seed)) {
            return false;
        }
        for (int next = 0; next < size; next++) {
            int triangle = members[next];
            for (int index = 0; index < seams.seamCount(triangle); index++) {
                if (!close(shaft, triangle, seams.seam(triangle, index))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first rim, outline or touch that the last patch met. */
    @Nullable
    Border border() {
        return border;
    }

    int size() {
        return size;
    }

    boolean holds(int triangle) {
        return (isMember[triangle / Long.SIZE] & (1L << triangle)) != 0;
    }

    List<Integer> patch() {
        Integer[] patch = new Integer[size];
        Arrays.setAll(patch, at -> members[at]);
        return List.of(patch);
    }

    /** Adds a triangle beyond the seam, if the seam is part of the rim and meets the shaft. False if none can be. */
    private boolean close(Shaft shaft, int triangle, int seam) {
        int balance = 0;
        int own = NONE;
        for (int index = 0; index < seams.useCount(seam); index++) {
            int use = seams.use(seam, index);
            balance += holds(Seams.triangleOf(use)) ? Seams.directionOf(use) : 0;
            own = Seams.triangleOf(use) == triangle ? use : own;
        }
        if ((isSigned ? balance : balance % 2) == 0) {
            return true;
        }
        DoublePoint from = seams.end(seam, 0);
        DoublePoint to = seams.end(seam, 1);
        if (shaft.isClearOf(from, to)) {
            return true;
        }
        DoublePoint way = to.minus(from);
        DoublePoint inward = way.cross(seams.apexOf(own).minus(from));
        DoublePoint sight = shaft.probeEnd().minus(shaft.probeStart());
        int onward = onward(seam, balance, inward, sight);
        boolean folds = onward != NONE
                && inward.dot(sight)
                                * way.cross(seams.apexOf(onward).minus(from)).dot(sight)
                        > 0;
        if (border == null && (onward == NONE || folds || size >= limit)) {
            border = Border.ofEdge(
                    shaft, shaft.vantage().local(from), shaft.vantage().local(to));
            limit = Math.min(limit, size + Math.max(PAST_FOLD, limit / PAST_FOLD));
        }
        return onward != NONE && size < limit && add(shaft, Seams.triangleOf(onward));
    }

    /** The use of the seam that carries the patch on most nearly straight, and without folding back if it can. */
    private int onward(int seam, int balance, DoublePoint inward, DoublePoint sight) {
        int best = NONE;
        double bestBend = Double.POSITIVE_INFINITY;
        for (int index = 0; index < seams.useCount(seam); index++) {
            int use = seams.use(seam, index);
            if (holds(Seams.triangleOf(use)) || (isSigned && Seams.directionOf(use) * balance > 0)) {
                continue;
            }
            if (seams.useCount(seam) == 2) {
                return use;
            }
            DoublePoint from = seams.end(seam, 0);
            DoublePoint normal =
                    seams.end(seam, 1).minus(from).cross(seams.apexOf(use).minus(from));
            double cosine = inward.dot(normal) / Math.sqrt(inward.dot(inward)) / Math.sqrt(normal.dot(normal));
            double bend = (Double.isNaN(cosine) ? 2 : cosine) + (inward.dot(sight) * normal.dot(sight) > 0 ? 4 : 0);
            if (bend < bestBend - 0x1p-30) {
                best = use;
                bestBend = bend;
            }
        }
        return best;
    }

    private boolean add(Shaft shaft, int triangle) {
        if (!shaft.endsAreClearOf(triangle)) {
            border = border == null ? touch(shaft, triangle) : border;
            return false;
        }
        if (size == members.length) {
            members = Arrays.copyOf(members, 2 * size);
        }
        members[size++] = triangle;
        isMember[triangle / Long.SIZE] |= 1L << triangle;
        return true;
    }

    /** The triangle's plane, as it cuts the end that it touches. The easy side is the one away from the other end. */
    private Border touch(Shaft shaft, int triangle) {
        DoublePoint apex = DoublePoint.ofCorner(triangles, triangle, 0);
        DoublePoint normal = DoublePoint.ofCorner(triangles, triangle, 1)
                .minus(apex)
                .cross(DoublePoint.ofCorner(triangles, triangle, 2).minus(apex));
        DoublePoint point = shaft.vantage().local(apex);
        boolean touchesSource = !shaft.mayTouchTarget(triangle);
        DoublePoint otherEnd = touchesSource ? shaft.probeEnd() : shaft.probeStart();
        return Border.ofPlane(
                shaft, point, normal.times(-Math.signum(normal.dot(otherEnd.minus(point)))), touchesSource);
    }
}
