package org.pvsbench.harness.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Winding;
import org.pvsbench.method.flood.ChainTrace;

/**
 * One step of the flood, with the solver's own polygons.
 *
 * @param sourceShare of the source's area, what is left in the next
 */
record TraceStep(
        List<Double> source,
        List<Double> pass,
        List<Double> target,
        List<Cut> cuts,
        List<Double> nextSource,
        List<Double> nextPass,
        float sourceShare) {
    /** Working units from a separator within which a corner counts as one that spans it. For drawing only. */
    private static final double TOUCHING = 0.01;

    /** Of the area that is left. Most planes miss the target or graze it, and would be steps in which nothing happens. */
    private static final double LEAST_CUT = 1e-4;

    /**
     * @param separator the piece of its plane that reaches from the corners that span it to the cut that it makes
     * @param targetShare of the target's area, what is left
     */
    record Cut(List<Double> separator, List<Double> remainder, float targetShare) {}

    static TraceStep of(ChainTrace.Step step, double unit) {
        Rounded rounded = new Rounded(unit);
        return new TraceStep(
                rounded.of(step.source()),
                rounded.of(step.pass()),
                rounded.of(step.target()),
                cutsOf(step, unit),
                rounded.of(step.nextSource()),
                rounded.of(step.nextPass()),
                share(step.nextSource(), step.source()));
    }

    private static List<Cut> cutsOf(ChainTrace.Step step, double unit) {
        List<Cut> cuts = new ArrayList<>();
        Winding before = step.target();
        for (ChainTrace.Cut cut : step.cuts()) {
            if (share(cut.remainder(), before) < 1 - LEAST_CUT) {
                cuts.add(new Cut(
                        separatorOf(step, cut, unit),
                        new Rounded(unit).of(cut.remainder()),
                        share(cut.remainder(), step.target())));
                before = cut.remainder();
            }
        }
        return cuts;
    }

    private static float share(Winding part, Winding whole) {
        return whole.area() > 0 ? (float) (part.area() / whole.area()) : 1;
    }

    private static List<Double> separatorOf(ChainTrace.Step step, ChainTrace.Cut cut, double unit) {
        List<Vector3d> touching = Stream.of(step.source(), step.pass(), cut.remainder())
                .flatMap(winding -> winding.points().stream())
                .filter(point -> Math.abs(cut.separator().distance(point)) <= TOUCHING * unit)
                .toList();
        Winding outline = touching.size() < 3 ? null : ConvexOutline.of(touching, cut.separator(), unit);
        return new Rounded(unit).of(outline == null ? touching : outline.points());
    }
}
