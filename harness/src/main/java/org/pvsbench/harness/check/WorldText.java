package org.pvsbench.harness.check;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.pvsbench.scene.Witness;
import org.pvsbench.screen.Camera;

/** Witnesses and cameras as one line of text each. */
final class WorldText {
    /** Rounding then moves a line by a hundredth of its clearance. */
    private static final int DECIMALS_BEYOND_CLEARANCE = 2;

    /** Which angles need, whatever the unit of length. */
    private static final int FEWEST_DECIMALS = 4;

    private WorldText() {}

    /** The two ends, a colon, and the cells passed. */
    static String of(Witness line, double clearance) {
        return numbers(
                        clearance,
                        line.start().x(),
                        line.start().y(),
                        line.start().z(),
                        line.end().x(),
                        line.end().y(),
                        line.end().z())
                + ":" + line.cells().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Without its portals, which a baseline has no use for. */
    static Witness witness(String text) {
        String[] parts = text.split(":", 2);
        double[] ends = parse(parts[0]);
        List<Integer> cells =
                Arrays.stream(parts[1].split(" ", -1)).map(Integer::valueOf).toList();
        return new Witness(
                new Vector3d(ends[0], ends[1], ends[2]), new Vector3d(ends[3], ends[4], ends[5]), cells, List.of());
    }

    static String of(Camera camera, double clearance) {
        return numbers(clearance, camera.x(), camera.y(), camera.z(), camera.yawDegrees(), camera.pitchDegrees());
    }

    static Camera camera(String text) {
        double[] numbers = parse(text);
        return new Camera(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
    }

    private static String numbers(double clearance, double... values) {
        int decimals = Math.max(FEWEST_DECIMALS, DECIMALS_BEYOND_CLEARANCE - (int) Math.floor(Math.log10(clearance)));
        return Arrays.stream(values)
                .mapToObj(value -> new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }

    private static double[] parse(String text) {
        return Arrays.stream(text.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
