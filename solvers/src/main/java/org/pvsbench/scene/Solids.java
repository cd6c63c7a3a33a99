package org.pvsbench.scene;

import java.util.List;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;

/**
 * A level as solid operations, applied in order to empty space that ends at {@code bounds}.
 *
 * @param origin where the operations came from, in words for the user
 */
public record Solids(List<Operation> operations, Box bounds, String origin) {
    /** The medium of empty space, and of every liquid that sight can enter. */
    public static final String AIR = "AIR";

    /**
     * Fills, or else hollows out, the convex region in front of all its half-spaces.
     *
     * @param medium what a hollow holds: sight passes only between hollows of the same name
     */
    public record Operation(boolean fills, List<Plane> halfSpaces, String medium) {
        public Operation(boolean fills, List<Plane> halfSpaces) {
            this(fills, halfSpaces, AIR);
        }
    }

    Solids scaled(double factor) {
        return new Solids(
                operations.stream()
                        .map(step ->
                                new Operation(step.fills(), Plane.scaled(step.halfSpaces(), factor), step.medium()))
                        .toList(),
                bounds.scaled(factor),
                origin);
    }
}
