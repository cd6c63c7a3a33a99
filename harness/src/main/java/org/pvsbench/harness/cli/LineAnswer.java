package org.pvsbench.harness.cli;

import java.util.List;
import java.util.Locale;
import org.pvsbench.proof.audit.Hole;
import org.pvsbench.proof.audit.LineOfSight;
import org.pvsbench.scene.Scene;

/** A line of sight, in the layout of the JSON that {@code query} and {@code hotspots} print. */
record LineAnswer(
        List<Double> start,
        List<Double> end,
        double length,
        List<Double> tightest,
        double clearance,
        Hole.InTheWay inTheWay,
        List<Integer> cells) {
    static LineAnswer of(LineOfSight sight) {
        return new LineAnswer(
                Coordinates.listOf(sight.line().start()),
                Coordinates.listOf(sight.line().end()),
                sight.line().start().distance(sight.line().end()),
                Coordinates.listOf(sight.tightest()),
                sight.clearance(),
                sight.inTheWay(),
                sight.line().cells());
    }

    /** Two lines for a terminal. */
    List<String> describe(Scene scene) {
        String obstacle = switch (inTheWay) {
            case DETAIL -> "; it passes through detail, which hides nothing from a PVS";
            case FACE -> "; it passes through a face that hides nothing from a PVS";
            default -> "";
        };
        return List.of(
                Coordinates.textInSameCell(Coordinates.pointOf(start), scene) + " to "
                        + Coordinates.textInSameCell(Coordinates.pointOf(end), scene),
                String.format(
                        Locale.ROOT,
                        "tightest at %s, %.3f from an edge%s",
                        Coordinates.text(Coordinates.pointOf(tightest)),
                        clearance,
                        obstacle));
    }
}
