package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;
import org.pvsbench.lines.Exit;

/**
 * The lines from a source polygon to a target polygon that meet some conditions. Its methods only ever take away lines
 * that break a condition: each line that meets them all keeps its ends within {@code doubt} of the two polygons.
 */
final class LineSet {
    private static final int MOST_CORNERS = 8;

    private final double rounding;
    private double doubt;
    private double[] source;
    private double[] target;

    /** Those that some line between the polygons may still break. */
    private List<Condition> conditions;

    /** The lines through a chain of exits, whose ends are known to lie in those polygons. */
    LineSet(LineEnds ends, List<Exit> chain, double rounding) {
        this.rounding = rounding;
        doubt = ends.doubt;
        source = ends.source.coordinates();
        target = ends.target.coordinates();
        conditions = new ArrayList<>();
        for (int step = 1; step < chain.size() - 1; step++) {
            Exit exit = chain.get(step);
            for (Plane edge : exit.edges()) {
                require(new Condition(exit.plane(), edge));
            }
        }
    }

    LineSet(LineSet other) {
        rounding = other.rounding;
        doubt = other.doubt;
        source = other.source;
        target = other.target;
        conditions = new ArrayList<>(other.conditions);
    }

    boolean isEmpty() {
        return source.length == 0 || target.length == 0;
    }

    double[] source() {
        return source;
    }

    double[] target() {
        return target;
    }

    int conditionCount() {
        return conditions.size();
    }

    void clipSource(Plane plane) {
        source = Polygons.inFront(source, plane, doubt);
        doubt += rounding;
    }

    void clipTarget(Plane plane) {
        target = Polygons.inFront(target, plane, doubt);
        doubt += rounding;
    }

    /** Worth repeating as the polygons shrink, since it is tightest for lines that run from centre to centre. */
    void requireForward(Plane plane) {
        if (!isEmpty()) {
            Vector3d heading = Polygons.center(target).sub(Polygons.center(source));
            require(Condition.forward(plane, heading.div(heading.length() + doubt)));
        }
    }

    void require(Condition condition) {
        if (!isEmpty()) {
            double[] table = condition.table(source, target, doubt);
            if (hasNegative(table)) {
                conditions.add(condition);
                cutBy(table);
            }
        }
    }

    /** The table of each condition; those that all lines now meet are dropped. */
    List<double[]> tables() {
        List<double[]> tables = new ArrayList<>(conditions.size());
        List<Condition> open = new ArrayList<>(conditions.size());
        for (Condition condition : conditions) {
            double[] table = condition.table(source, target, doubt);
            if (hasNegative(table)) {
                tables.add(table);
                open.add(condition);
            }
        }
        conditions = open;
        return tables;
    }

    /**
     * Cuts both polygons by the table of a condition, or by a sum of such tables with weights that are not negative.
     * For a fixed t the value is greatest at a corner of the source, so t can go if it fails with every such corner.
     */
    void cutBy(double[] table) {
        int rows = source.length / 3;
        int columns = target.length / 3;
        source = simpler(source, Polygons.cut(source, table, columns, columns, 1));
        target = simpler(target, Polygons.cut(target, table, rows, 1, columns));
        doubt += rounding;
    }

    /** Forgoing a cut loses no line, and corners make every later step dearer. */
    private static double[] simpler(double[] whole, double[] cut) {
        return cut.length > Math.max(whole.length, 3 * MOST_CORNERS) ? whole : cut;
    }

    private static boolean hasNegative(double[] table) {
        for (double value : table) {
            if (value < 0) {
                return true;
            }
        }
        return false;
    }
}
