package org.pvsbench.proof.chain;

/**
 * Two polygons that hold the ends of all lines through some exits, to within {@code doubt}. It is the quick twin of
 * {@link LineSet}: it narrows them by one edge at a time, forgets the edge, and allocates nothing.
 *
 * <p>Give each end a height above the exit's plane and a depth inside one of its edges. The line passes inside that edge
 * when the two ends' ratios of depth to height add up to zero or more. So the steepest ratio at one end cuts the other
 * end along a straight line.
 */
final class LineEnds {
    final EndPolygon source = new EndPolygon();
    final EndPolygon target = new EndPolygon();
    double doubt;

    /** The exit last passed. */
    int exit;

    private final ExitTable table;

    LineEnds(ExitTable table) {
        this.table = table;
    }

    /** Becomes the lines that leave by one exit and arrive by another, and returns whether there may be any. */
    boolean span(int first, int last) {
        source.set(table.corners[first]);
        target.set(table.corners[last]);
        doubt = table.firstDoubt + table.rounding;
        return target.keepSide(table.planes[first], 1, table.firstDoubt)
                && source.keepSide(table.planes[last], -1, table.firstDoubt);
    }

    void set(LineEnds other) {
        source.set(other.source);
        target.set(other.target);
        doubt = other.doubt;
    }

    /** Keeps the lines that go through the exit on their way, and returns whether there may be any. */
    boolean pass(int exit) {
        this.exit = exit;
        double[] planes = table.planes[exit];
        if (!source.keepSide(planes, -1, doubt) || !target.keepSide(planes, 1, doubt)) {
            return false;
        }
        doubt += table.rounding;
        for (int edge = 4; edge < planes.length; edge += 4) {
            boolean sourceInside = source.isInside(planes, edge);
            if (!target.isInside(planes, edge) || !sourceInside) {
                double sourceSlope = source.steepest(doubt);
                if (!source.keepInside(target.steepest(doubt), doubt) || !target.keepInside(sourceSlope, doubt)) {
                    return false;
                }
                doubt += table.rounding;
            }
        }
        return true;
    }

    /** Passes every exit of a chain but its first and last, on which the ends lie. */
    boolean passAll(int[] chain) {
        for (int step = 1; step < chain.length - 1; step++) {
            if (!pass(chain[step])) {
                return false;
            }
        }
        return true;
    }
}
