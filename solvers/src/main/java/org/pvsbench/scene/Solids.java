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
    /** Fills, or else hollows out, the convex region in front of all its half-spaces. */
    public record Operation(boolean fills, List<Plane> halfSpaces) {}
}
