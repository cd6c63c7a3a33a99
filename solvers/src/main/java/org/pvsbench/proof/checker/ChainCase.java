package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.List;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.proof.checker.ProofStep.End;
import org.pvsbench.proof.checker.ProofStep.Halve;
import org.pvsbench.proof.checker.ProofStep.Term;

/**
 * The lines of sight that begin with some exits and end with some others, with any exits in the gap between. Each line
 * is named by its point s in the source, a part of the first exit's window, and its point t in the target, a part of
 * the last's.
 */
public final class ChainCase {
    /** The line goes forward through the exit, and not at a grazing angle. */
    public static final int FORWARD = 0;
    /** It meets the exit no sooner than the one before it in the list. */
    public static final int AFTER_PREVIOUS = 1;
    /** It meets the exit no sooner than the first. */
    public static final int AFTER_FIRST = 2;
    /** It meets the exit no later than the last. */
    public static final int BEFORE_LAST = 3;
    /** It clears the exit's edge 0. The other edges follow. */
    public static final int FIRST_EDGE = 4;

    /** Is 1 at every point, which turns a condition into A(t) ≥ A(s). */
    private static final ExactPlane EVERYWHERE = ExactPlane.of(0, 0, 0, 1);

    /** So far under the least sine of sight that the rounding of a tilted normal cannot make up the difference. */
    private static final double LEAST_SINE = 0.999 * Tolerances.GRAZING;

    private final List<ExactExit> exits;
    private final int gap;
    private final ExactWindow source;
    private final ExactWindow target;

    ChainCase(ExactExit first, ExactExit last) {
        this(List.of(first, last), 1, first.window(), last.window());
    }

    private ChainCase(List<ExactExit> exits, int gap, ExactWindow source, ExactWindow target) {
        this.exits = exits;
        this.gap = gap;
        this.source = source;
        this.target = target;
    }

    List<ExactExit> exits() {
        return exits;
    }

    public int length() {
        return exits.size();
    }

    /** The place in the chain of the exit that borders on the gap from that end. */
    public int placeAtGap(End end) {
        return end == End.SOURCE ? gap - 1 : gap;
    }

    int cellAtGap(End end) {
        return end == End.SOURCE ? exits.get(gap - 1).to() : exits.get(gap).from();
    }

    public boolean hasGap() {
        return cellAtGap(End.SOURCE) != cellAtGap(End.TARGET);
    }

    public ExactWindow window(End end) {
        return end == End.SOURCE ? source : target;
    }

    ChainCase with(ExactExit exit, End end) {
        List<ExactExit> longer = new ArrayList<>(exits);
        longer.add(gap, exit);
        return new ChainCase(longer, end == End.SOURCE ? gap + 1 : gap, source, target);
    }

    /** Both halves keep the plane itself, so together they hold every line. A half with no point is left out. */
    public List<ChainCase> halves(Halve step) {
        ExactPlane plane = ExactPlane.of(step.x(), step.y(), step.z(), step.constant());
        List<ChainCase> halves = new ArrayList<>();
        for (ExactPlane side : List.of(plane, plane.flipped())) {
            ExactWindow half = window(step.end()).inFrontOf(side);
            if (half.size() > 0) {
                boolean ofSource = step.end() == End.SOURCE;
                halves.add(new ChainCase(exits, gap, ofSource ? half : source, ofSource ? target : half));
            }
        }
        return halves;
    }

    public int conditionCount(int place) {
        return FIRST_EDGE + exits.get(place).edges().size();
    }

    /** Something that every line of sight through these exits meets. */
    LineCondition condition(int place, int number) {
        ExactPlane plane = exits.get(place).plane();
        return switch (number) {
            case FORWARD -> new LineCondition(tilted(plane), EVERYWHERE);
            case AFTER_PREVIOUS ->
                new LineCondition(plane, exits.get(Math.max(0, place - 1)).plane());
            case AFTER_FIRST -> new LineCondition(plane, exits.get(0).plane());
            case BEFORE_LAST -> new LineCondition(exits.get(length() - 1).plane(), plane);
            default -> new LineCondition(plane, exits.get(place).edges().get(number - FIRST_EDGE));
        };
    }

    /**
     * A direction d of sight has n·d ≥ γ|n||d|, and so (n − γ|n|u)·d ≥ 0 for any u no longer than 1. The way from the
     * source to the target is the u that gives least away.
     */
    private ExactPlane tilted(ExactPlane plane) {
        double x = target.roughMiddle(0) - source.roughMiddle(0);
        double y = target.roughMiddle(1) - source.roughMiddle(1);
        double z = target.roughMiddle(2) - source.roughMiddle(2);
        double nx = plane.normal().x().rounded();
        double ny = plane.normal().y().rounded();
        double nz = plane.normal().z().rounded();
        double tilt = LEAST_SINE * Math.sqrt((nx * nx + ny * ny + nz * nz) / (x * x + y * y + z * z + 0x1p-500));
        return ExactPlane.of(nx - tilt * x, ny - tilt * y, nz - tilt * z, 0);
    }

    /** See {@link LineCondition#upperBounds}. */
    public double[] upperBounds(int place, int number) {
        return condition(place, number).upperBounds(source, target);
    }

    /**
     * Whether the weighted sum of the conditions is negative for every corner s with every corner t. Being linear in
     * each, it is then negative for all their points, so every line breaks a condition. Doubles settle the pairs of
     * corners where their error cannot change the sign, and exact numbers the rest.
     */
    public boolean isRefutedBy(List<Term> terms) {
        if (terms.size() > ProofStep.MOST_TERMS || !terms.stream().allMatch(this::isValid)) {
            return false;
        }
        double[] sums = new double[source.size() * target.size()];
        for (Term term : terms) {
            double[] bounds = upperBounds(term.place(), term.condition());
            for (int entry = 0; entry < sums.length; entry++) {
                sums[entry] += term.weight() * bounds[entry];
            }
        }
        for (int entry = 0; entry < sums.length; entry++) {
            boolean surelyNegative = sums[entry] < 0 && Double.isFinite(sums[entry]);
            if (!surelyNegative && exactSum(terms, entry).sign() >= 0) {
                return false;
            }
        }
        return true;
    }

    Exact exactSum(List<Term> terms, int entry) {
        ExactCorner s = source.corner(entry / target.size());
        ExactCorner t = target.corner(entry % target.size());
        Exact sum = Exact.of(0);
        for (Term term : terms) {
            sum = sum.plus(condition(term.place(), term.condition()).value(s, t).times(Exact.of(term.weight())));
        }
        return sum;
    }

    private boolean isValid(Term term) {
        return term.place() >= 0
                && term.place() < length()
                && term.condition() >= 0
                && term.condition() < conditionCount(term.place())
                && term.weight() > 0
                && Float.isFinite(term.weight());
    }
}
