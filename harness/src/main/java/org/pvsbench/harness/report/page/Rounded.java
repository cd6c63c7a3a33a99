package org.pvsbench.harness.report.page;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Winding;

/**
 * Coordinates for drawing: x, y and z of each point in turn, to about a hundredth of the level's working unit. Whole
 * decimal places keep the page small.
 */
final class Rounded {
    private final double stepsPerUnit;

    Rounded(double unit) {
        stepsPerUnit = 100 * StrictMath.pow(10, Math.max(0, Math.ceil(-Math.log10(unit))));
    }

    List<Double> of(Winding winding) {
        return of(winding.points());
    }

    List<Double> of(List<? extends Vector3dc> points) {
        return points.stream()
                .flatMap(point -> Stream.of(point.x(), point.y(), point.z()))
                .map(value -> Math.round(value * stepsPerUnit) / stepsPerUnit)
                .toList();
    }

    List<List<Double>> all(List<Winding> windings) {
        return windings.stream().map(this::of).toList();
    }
}
