package org.pvsbench.harness.report.page;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Winding;

/** Coordinates for drawing: x, y and z of each point in turn, to a hundredth of a unit, which keeps the page small. */
final class Rounded {
    private static final double STEPS_PER_UNIT = 100;

    private Rounded() {}

    static List<Double> of(Winding winding) {
        return of(winding.points());
    }

    static List<Double> of(List<? extends Vector3dc> points) {
        return points.stream()
                .flatMap(point -> Stream.of(point.x(), point.y(), point.z()))
                .map(value -> Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT)
                .toList();
    }

    static List<List<Double>> all(List<Winding> windings) {
        return windings.stream().map(Rounded::of).toList();
    }
}
