package org.pvsbench.proof.refute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.pvsbench.proof.checker.ChainCase;
import org.pvsbench.proof.checker.ProofStep;
import org.pvsbench.proof.checker.ProofStep.End;
import org.pvsbench.proof.checker.ProofStep.Halve;
import org.pvsbench.proof.checker.UpperBoundChecker;

/** Looks for the steps that refute every line between two cells, in the order in which the checker takes them. */
final class Refuter {
    /** A line that has the clearance to within rounding can never be refuted, so halving must end. */
    private static final int DEEPEST_HALVING = 160;

    private static final int MOST_HALVINGS = 100_000;

    private final UpperBoundChecker checker;
    private final List<ProofStep> steps = new ArrayList<>();
    private int halvings;

    private Refuter(UpperBoundChecker checker) {
        this.checker = checker;
    }

    static Optional<List<ProofStep>> refute(UpperBoundChecker checker, int viewer, int target) {
        Refuter refuter = new Refuter(checker);
        boolean refuted =
                checker.cases(viewer, target).stream().allMatch(chain -> refuter.refute(WeighedCase.of(chain)));
        return refuted ? Optional.of(refuter.steps) : Optional.empty();
    }

    private boolean refute(WeighedCase weighed) {
        ProofStep refutation = weighed.refutation();
        if (refutation != null) {
            steps.add(refutation);
            return true;
        }
        return weighed.chain().hasGap() ? grow(weighed) : halve(weighed.chain(), 0);
    }

    private boolean grow(WeighedCase weighed) {
        List<WeighedCase> onward = grown(weighed, End.SOURCE);
        List<WeighedCase> backward = openCount(onward) <= 1 ? onward : grown(weighed, End.TARGET);
        boolean fromSource = openCount(onward) <= openCount(backward);
        steps.add(new ProofStep.Grow(fromSource ? End.SOURCE : End.TARGET));
        for (WeighedCase longer : fromSource ? onward : backward) {
            if (!refute(longer)) {
                return false;
            }
        }
        return true;
    }

    private List<WeighedCase> grown(WeighedCase weighed, End end) {
        return checker.grown(weighed.chain(), end).stream()
                .map(longer -> weighed.grownTo(longer, end))
                .toList();
    }

    private static long openCount(List<WeighedCase> cases) {
        return cases.stream().filter(weighed -> weighed.refutation() == null).count();
    }

    private boolean halve(ChainCase chain, int depth) {
        WeighedCase weighed = WeighedCase.of(chain);
        if (weighed.refutation() != null) {
            return refute(weighed);
        }
        if (weighed.hardestLines().length == 0 || depth >= DEEPEST_HALVING || ++halvings > MOST_HALVINGS) {
            return false;
        }
        Halve step = halving(weighed);
        steps.add(step);
        return chain.halves(step).stream().allMatch(half -> halve(half, depth + 1));
    }

    /** A blend passes where no line does only by mixing corners that lie far apart, so the cut goes between those. */
    private static Halve halving(WeighedCase weighed) {
        Chord inSource = Chord.longest(weighed, End.SOURCE, true);
        Chord inTarget = Chord.longest(weighed, End.TARGET, true);
        if (inSource.length() == 0 || inTarget.length() == 0) {
            inSource = Chord.longest(weighed, End.SOURCE, false);
            inTarget = Chord.longest(weighed, End.TARGET, false);
        }
        return inSource.length() >= inTarget.length() ? inSource.bisector(End.SOURCE) : inTarget.bisector(End.TARGET);
    }

    private record Chord(Vector3d from, Vector3d to) {
        static Chord longest(WeighedCase weighed, End end, boolean blendedOnly) {
            double[] xyz = weighed.chain().window(end).roughCorners();
            int columns = weighed.chain().window(End.TARGET).size();
            double[] weights = weighed.hardestLines();
            List<Vector3d> corners = new ArrayList<>();
            Chord longest = new Chord(new Vector3d(), new Vector3d());
            for (int entry = 0; entry < weights.length; entry++) {
                int at = 3 * (end == End.SOURCE ? entry / columns : entry % columns);
                Vector3d corner = new Vector3d(xyz[at], xyz[at + 1], xyz[at + 2]);
                if ((weights[entry] > 0 || !blendedOnly) && !corners.contains(corner)) {
                    for (Vector3d other : corners) {
                        longest = corner.distance(other) > longest.length() ? new Chord(corner, other) : longest;
                    }
                    corners.add(corner);
                }
            }
            return longest;
        }

        double length() {
            return from.distance(to);
        }

        Halve bisector(End end) {
            Vector3d way = to.sub(from, new Vector3d());
            return new Halve(end, way.x, way.y, way.z, -way.dot(from.lerp(to, 0.5, new Vector3d())));
        }
    }
}
