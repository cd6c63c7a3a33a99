package org.pvsbench.proof.checker;

/**
 * Half-spaces that each hold both ends of a shaft, and so every segment between them. Each is pushed out until it holds
 * every corner, so a poor choice of directions makes the hull looser but never wrong.
 */
final class Hull {
    /** The share of a size below which a point counts as lying in a plane, while directions are chosen. */
    private static final double FLAT = 0x1p-44;

    private final ShaftEnd source;
    private final ShaftEnd target;
    private final DoublePoint[] normals;
    private final double[] reaches;
    private int count;

    /** Each side of the convex hull holds an edge of one end, so turning a plane both ways about each finds them all. */
    Hull(ShaftEnd source, ShaftEnd target) {
        this.source = source;
        this.target = target;
        normals = new DoublePoint[2 * (source.edgeCount() + target.edgeCount())];
        reaches = new double[normals.length];
        wrap(source, target);
        wrap(target, source);
    }

    private void wrap(ShaftEnd end, ShaftEnd other) {
        for (int edge = 0; edge < end.edgeCount(); edge++) {
            addSide(end.edgeStart(edge), end.edge(edge), end, other);
            addSide(end.edgeStart(edge), end.edge(edge).times(-1), end, other);
        }
    }

    private void addSide(DoublePoint pivot, DoublePoint axis, ShaftEnd end, ShaftEnd other) {
        DoublePoint normal = axis.cross(other.corner(0).minus(pivot));
        for (int index = 1; index < other.size() + end.size(); index++) {
            DoublePoint arm =
                    (index < other.size() ? other.corner(index) : end.corner(index - other.size())).minus(pivot);
            if (normal.dot(arm) > FLAT * normal.size() * (arm.size() + pivot.size())) {
                normal = axis.cross(arm);
            }
        }
        normal = normal.times(1 / normal.size());
        for (int side = 0; side < count; side++) {
            if (normals[side].minus(normal).size() < FLAT) {
                return;
            }
        }
        double reach = Math.max(source.reach(normal), target.reach(normal));
        // An edge inside the hull gives a plane that is far from it and of no use, and an edge of no length gives none.
        if (reach - normal.dot(pivot) < axis.size() / 64) {
            normals[count] = normal;
            reaches[count++] = reach;
        }
    }

    /** True only if no point of the segment lies in all the half-spaces. Its ends may have been rounded once. */
    boolean isClearOf(DoublePoint from, DoublePoint to) {
        double slack = DoublePoint.ROUNDING * (from.size() + to.size());
        double enter = 0;
        double leave = 1;
        for (int side = 0; side < count; side++) {
            double fromHeight = normals[side].dot(from) - reaches[side] - slack;
            double toHeight = normals[side].dot(to) - reaches[side] - slack;
            if (fromHeight > 0 && toHeight > 0) {
                return true;
            }
            if (fromHeight > 0) {
                enter = Math.max(enter, fromHeight / (fromHeight - toHeight));
            } else if (toHeight > 0) {
                leave = Math.min(leave, fromHeight / (fromHeight - toHeight));
            }
        }
        return enter > leave;
    }
}
