package org.pvsbench.proof.checker;

import java.util.List;

/** A proof that no segment of a {@link Shaft} sees its target. */
public sealed interface ShaftStep {
    /** Every segment meets one of these triangles, by the {@link PatchRule}. */
    record Blocked(List<Integer> patch) implements ShaftStep {}

    /** No segment counts: all lie outside the frustum, or come from the other side of the target. */
    record Empty() implements ShaftStep {}

    /** The shaft is divided, and each part has its proof, in the order of {@link Shaft#divide}. */
    record Divided(Division division, List<ShaftStep> parts) implements ShaftStep {}

    /** A way to divide a shaft. */
    sealed interface Division {}

    /** Into the segments that see the target's front and, where that counts, those that see its back. */
    record Sides() implements Division {}

    /** Into one shaft for each face of the cell by which a segment may leave it. */
    record Faces() implements Division {}

    /** In two, by a chord across one end. The places are as in {@link ShaftEnd#PLACES_PER_EDGE}. */
    record Chord(boolean cutsSource, int from, int to) implements Division {}
}
