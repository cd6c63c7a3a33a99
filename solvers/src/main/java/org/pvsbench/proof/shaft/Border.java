package org.pvsbench.proof.shaft;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.checker.DoublePoint;
import org.pvsbench.proof.checker.Shaft;
import org.pvsbench.proof.checker.ShaftEnd;
import org.pvsbench.proof.checker.ShaftStep.Chord;

/**
 * What keeps a shaft from being settled whole, and where to cut it therefore. A border is the zero of a function of a
 * segment that is affine in its start and in its end: how it passes an edge, how far an end is from a plane, or how far
 * it points out of a frustum. Segments on the positive side are expected to be easy.
 */
final class Border {
    /** A part that is wholly on the positive side is taken off if it is this share of its end. */
    private static final double LEAST_PEEL = 0.25;

    /** That cut keeps this far from the border, since an outline may curve in beyond the edge that was met. */
    private static final double SPARE = 0.02;

    /** How far beyond the border a skimming segment passes, as a share of the way from the probe to the outline. */
    private static final double SKIM = 0x1p-34;

    /** A segment of the shaft, measured from the cell's first corner. */
    record Skim(DoublePoint start, DoublePoint end) {}

    private final Shaft shaft;
    private final ToDoubleBiFunction<DoublePoint, DoublePoint> height;
    private final double[] leastFromSource;
    private final double[] leastFromTarget;
    private final double atProbe;

    Border(Shaft shaft, ToDoubleBiFunction<DoublePoint, DoublePoint> height) {
        this.shaft = shaft;
        this.height = height;
        leastFromSource = new double[shaft.source().size()];
        leastFromTarget = new double[shaft.target().size()];
        for (int start = 0; start < leastFromSource.length; start++) {
            for (int end = 0; end < leastFromTarget.length; end++) {
                double value = height.applyAsDouble(
                        shaft.source().corner(start), shaft.target().corner(end));
                leastFromSource[start] = end == 0 ? value : Math.min(leastFromSource[start], value);
                leastFromTarget[end] = start == 0 ? value : Math.min(leastFromTarget[end], value);
            }
        }
        atProbe = height.applyAsDouble(shaft.probeStart(), shaft.probeEnd());
    }

    /** The segments that meet the line through two points. The probe is on the positive side. */
    static Border ofEdge(Shaft shaft, DoublePoint from, DoublePoint to) {
        DoublePoint way = to.minus(from);
        DoublePoint along = way.times(Math.signum(
                way.cross(shaft.probeStart().minus(from)).dot(shaft.probeEnd().minus(from))));
        return new Border(shaft, (start, end) -> along.cross(start.minus(from)).dot(end.minus(from)));
    }

    /** The segments whose start, or else whose end, lies in a plane. The normal points to the positive side. */
    static Border ofPlane(Shaft shaft, DoublePoint point, DoublePoint normal, boolean isOfStart) {
        return new Border(shaft, (start, end) -> normal.dot((isOfStart ? start : end).minus(point)));
    }

    /** How far the border is from the probe: 0 if it passes through it, and 1 if it only touches the shaft. */
    double distance() {
        double least = Math.min(0, leastFromSource[lowest(leastFromSource)]);
        return atProbe > 0 ? atProbe / (atProbe - least) : 0;
    }

    /** A segment just beyond the border. If a crack or a sliver shows there, no cut would find it as soon. */
    @Nullable
    Skim skim() {
        DoublePoint start = shaft.source().corner(lowest(leastFromSource));
        DoublePoint end = shaft.target().corner(lowest(leastFromTarget));
        double halfway = height.applyAsDouble(start, shaft.probeEnd());
        if (halfway < 0) {
            return new Skim(past(shaft.probeStart(), atProbe, start, halfway), shaft.probeEnd());
        }
        double last = height.applyAsDouble(start, end);
        return last < 0 ? new Skim(start, past(shaft.probeEnd(), halfway, end, last)) : null;
    }

    private static DoublePoint past(DoublePoint from, double fromHeight, DoublePoint to, double toHeight) {
        return from.plus(to.minus(from).times(fromHeight / (fromHeight - toHeight) + SKIM));
    }

    private static int lowest(double[] values) {
        int lowest = 0;
        for (int at = 1; at < values.length; at++) {
            lowest = values[at] < values[lowest] ? at : lowest;
        }
        return lowest;
    }

    /** Takes off a part that is wholly on the positive side, if a large one is; or else halves along the border. */
    @Nullable
    Chord cut() {
        double spare = SPARE * atProbe * (1 - distance());
        double sourceShare = share(shaft.source(), leastFromSource, spare);
        double targetShare = share(shaft.target(), leastFromTarget, spare);
        if (Math.max(sourceShare, targetShare) >= LEAST_PEEL) {
            boolean cutsSource = sourceShare > targetShare;
            Chord peel = chord(cutsSource, cutsSource ? leastFromSource : leastFromTarget, spare);
            if (peel != null) {
                return peel;
            }
        }
        double[] overSource = new double[leastFromSource.length];
        double[] overTarget = new double[leastFromTarget.length];
        Arrays.setAll(overSource, at -> height.applyAsDouble(shaft.source().corner(at), shaft.probeEnd()));
        Arrays.setAll(
                overTarget,
                at -> height.applyAsDouble(shaft.probeStart(), shaft.target().corner(at)));
        boolean cutsSource = spread(overSource) > spread(overTarget);
        return chord(cutsSource, cutsSource ? overSource : overTarget, atProbe);
    }

    /** Takes off nearly all of the source that is on the positive side, if that is more than the given share. */
    @Nullable
    Chord trimSource(double leastShare) {
        double spare = 0x1p-20 * spread(leastFromSource);
        return share(shaft.source(), leastFromSource, spare) > leastShare ? chord(true, leastFromSource, spare) : null;
    }

    /** Halves a polygon across its longest edge. */
    static @Nullable Chord across(ShaftEnd piece, DoublePoint middle, boolean isSource) {
        DoublePoint longest = longestEdge(piece);
        double[] values = new double[piece.size()];
        Arrays.setAll(values, at -> longest.dot(piece.corner(at).minus(middle)));
        return chord(isSource, values, 0);
    }

    static DoublePoint longestEdge(ShaftEnd piece) {
        DoublePoint longest = new DoublePoint(0, 0, 0);
        for (int at = 0; at < piece.size(); at++) {
            DoublePoint edge = piece.corner((at + 1) % piece.size()).minus(piece.corner(at));
            longest = edge.dot(edge) > longest.dot(longest) ? edge : longest;
        }
        return longest;
    }

    private static double spread(double[] values) {
        double least = values[0];
        double most = values[0];
        for (double value : values) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        return most - least;
    }

    /** Roughly the share of the piece in which the values, given at its corners, exceed the level. */
    private static double share(ShaftEnd piece, double[] values, double level) {
        double most = level;
        for (double value : values) {
            most = Math.max(most, value);
        }
        return piece.isBox() || most == level ? 0 : (most - level) / spread(values);
    }

    /** Joins the places on the outline where the values pass the level. */
    private static @Nullable Chord chord(boolean cutsSource, double[] values, double level) {
        int[] places = new int[2];
        int count = 0;
        for (int at = 0; at < values.length && count < 2; at++) {
            double here = values[at] - level;
            double next = values[(at + 1) % values.length] - level;
            if (here > 0 != next > 0) {
                int share = (int) (here / (here - next) * ShaftEnd.PLACES_PER_EDGE);
                places[count++] = at * ShaftEnd.PLACES_PER_EDGE + Math.min(share, ShaftEnd.PLACES_PER_EDGE - 1);
            }
        }
        return count < 2 ? null : new Chord(cutsSource, places[0], places[1]);
    }
}
