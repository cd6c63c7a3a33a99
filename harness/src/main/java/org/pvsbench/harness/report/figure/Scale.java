package org.pvsbench.harness.report.figure;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * An axis fitted to its values: where each falls, and which are marked.
 *
 * <p>A logarithmic scale has no zero, yet zero errors is the result that matters most. So zero is drawn at a stand-in
 * value a fixed distance below the rest, and the axis is broken between them.
 *
 * @param min the value at the start of the axis, its margin included
 * @param zero the value at which zero is drawn
 * @param gap the value at which the axis is broken, if it is
 */
record Scale(
        boolean logarithmic,
        double min,
        double max,
        double zero,
        OptionalDouble gap,
        List<Double> ticks,
        List<Double> minorTicks) {
    /** Room for a ringed marker at either end, in points. */
    private static final double MARGIN = 7;

    /** The least distance between labels, in points. It also sets zero off from the logarithmic part. */
    private static final double LABEL_WIDTH = 32;

    private static final double LABEL_HEIGHT = 13;

    static Scale horizontal(Axis axis, double[] values, double length) {
        return fit(axis, values, length, LABEL_WIDTH);
    }

    static Scale vertical(Axis axis, double[] values, double length) {
        return fit(axis, values, length, LABEL_HEIGHT);
    }

    /** The value as it is drawn. */
    double drawn(double value) {
        return value == 0 ? zero : value;
    }

    /** From 0 at the start of the axis to 1 at its end. */
    double position(double value) {
        return logarithmic ? Math.log(drawn(value) / min) / Math.log(max / min) : (value - min) / (max - min);
    }

    private static Scale fit(Axis axis, double[] values, double length, double labelRoom) {
        if (!Arrays.stream(values).allMatch(value -> value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(axis.title() + " cannot show all of " + Arrays.toString(values));
        }
        DoubleSummaryStatistics positive =
                Arrays.stream(values).filter(value -> value > 0).summaryStatistics();
        if (positive.getCount() == 0) {
            return new Scale(false, -1, 1, 0, OptionalDouble.empty(), List.of(0.0), List.of());
        }
        double room = length - 2 * MARGIN;
        if (axis.spacing() == Axis.Spacing.LINEAR) {
            Ticks ticks = Ticks.linear(positive.getMax(), (int) (room / labelRoom));
            double margin = ticks.high() * MARGIN / room;
            return new Scale(
                    false, -margin, ticks.high() + margin, 0, OptionalDouble.empty(), ticks.labelled(), List.of());
        }
        boolean hasZero = positive.getCount() < values.length;
        room -= hasZero ? labelRoom : 0;
        int most = (int) (room / labelRoom) + 1;
        Ticks ticks = axis.spacing() == Axis.Spacing.DOUBLING
                ? Ticks.doubling(positive.getMin(), positive.getMax(), most)
                : Ticks.logarithmic(positive.getMin(), positive.getMax(), most);
        return logarithmic(ticks, room, hasZero ? labelRoom : 0);
    }

    private static Scale logarithmic(Ticks ticks, double room, double zeroDistance) {
        double factorPerPoint = Math.pow(ticks.high() / ticks.low(), 1 / room);
        double margin = Math.pow(factorPerPoint, MARGIN);
        double max = ticks.high() * margin;
        if (zeroDistance == 0) {
            return new Scale(
                    true, ticks.low() / margin, max, 0, OptionalDouble.empty(), ticks.labelled(), ticks.minor());
        }
        double zero = ticks.low() / Math.pow(factorPerPoint, zeroDistance);
        OptionalDouble gap = OptionalDouble.of(Math.sqrt(zero * ticks.low()));
        List<Double> labelled =
                Stream.concat(Stream.of(0.0), ticks.labelled().stream()).toList();
        return new Scale(true, zero / margin, max, zero, gap, labelled, ticks.minor());
    }
}
