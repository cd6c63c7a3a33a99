package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * When a set of triangles, the patch, stops every segment of a shaft:
 *
 * <ol>
 *   <li>no segment meets its rim, which is what is left of its edges once those that run along each other cancel;
 *   <li>it touches neither end of the shaft; and
 *   <li>the probe crosses it an odd number of times.
 * </ol>
 *
 * As a segment slides, that parity can change only where it passes the rim, or where an end passes through a triangle.
 * So every segment crosses the patch. Where back faces let sight through, only edges that run opposite ways cancel,
 * and the probe must enter by more fronts than backs; that difference cannot change either.
 */
final class PatchRule {
    /** A stretch of an edge, from the end that {@link DoublePoint#precedes} the other. */
    private record Stretch(DoublePoint low, DoublePoint high) {}

    private final Shaft shaft;
    private final boolean isSigned;

    private PatchRule(Shaft shaft) {
        this.shaft = shaft;
        isSigned = !shaft.vantage().mesh().backFaces().stopSight();
    }

    static Optional<String> fault(Shaft shaft, List<Integer> patch) {
        PatchRule rule = new PatchRule(shaft);
        return rule.faultInEnds(patch).or(() -> rule.faultInRim(patch)).or(() -> rule.faultInProbe(patch));
    }

    private Optional<String> faultInEnds(List<Integer> patch) {
        for (int triangle : patch) {
            if (!shaft.endsAreClearOf(triangle)) {
                return Optional.of("triangle " + triangle + " of a patch touches an end of its shaft");
            }
        }
        return Optional.empty();
    }

    private Optional<String> faultInRim(List<Integer> patch) {
        Map<Stretch, Integer> rim = new HashMap<>();
        for (int triangle : patch) {
            DoublePoint[] corners = shaft.vantage().cornersOf(triangle);
            for (int corner = 0; corner < 3; corner++) {
                DoublePoint from = corners[corner];
                DoublePoint to = corners[(corner + 1) % 3];
                boolean rises = from.precedes(to);
                if (!from.equals(to)) {
                    rim.merge(rises ? new Stretch(from, to) : new Stretch(to, from), rises ? 1 : -1, Integer::sum);
                }
            }
        }
        return inShaft(splitAtJunctions(inShaft(rim))).isEmpty()
                ? Optional.empty()
                : Optional.of("the rim of a patch meets its shaft");
    }

    private Map<Stretch, Integer> inShaft(Map<Stretch, Integer> rim) {
        rim.entrySet()
                .removeIf(entry -> (isSigned ? entry.getValue() : entry.getValue() % 2) == 0
                        || shaft.isClearOf(entry.getKey().low(), entry.getKey().high()));
        return rim;
    }

    /** Where an edge ends exactly on another, as in a T-junction, the other is split there so that they can cancel. */
    private static Map<Stretch, Integer> splitAtJunctions(Map<Stretch, Integer> rim) {
        List<DoublePoint> ends = new ArrayList<>();
        rim.keySet().forEach(stretch -> ends.addAll(List.of(stretch.low(), stretch.high())));
        ends.sort((one, other) -> one.precedes(other) ? -1 : other.precedes(one) ? 1 : 0);
        Map<Stretch, Integer> split = new HashMap<>();
        rim.forEach((stretch, count) -> {
            DoublePoint low = stretch.low();
            for (DoublePoint end : ends) {
                if (low.precedes(end)
                        && end.precedes(stretch.high())
                        && Orientation.areCollinear(stretch.low(), stretch.high(), end)) {
                    split.merge(new Stretch(low, end), count, Integer::sum);
                    low = end;
                }
            }
            split.merge(new Stretch(low, stretch.high()), count, Integer::sum);
        });
        return split;
    }

    private Optional<String> faultInProbe(List<Integer> patch) {
        return shaft.isProbeStoppedBy(patch)
                ? Optional.empty()
                : Optional.of("a patch does not stop the probe of its shaft");
    }
}
