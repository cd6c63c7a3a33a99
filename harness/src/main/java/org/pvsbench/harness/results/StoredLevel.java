package org.pvsbench.harness.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.matrix.MatrixShape;

/**
 * A level of a results folder.
 *
 * @param name as in the {@code level} column
 * @param source the level as the user named it
 * @param hash identifies its cells and portals
 * @param id names its folder under {@code levels/}
 * @param cells the viewers
 * @param targets absent if they are the cells themselves, as in a level
 * @param reference the generator that the level's trials are scored against, with its settings
 * @param referenceTrial the trial that holds its matrix
 */
public record StoredLevel(
        String name,
        String source,
        String hash,
        String id,
        int cells,
        @Nullable Integer targets,
        int portals,
        int faces,
        String reference,
        Guarantee referenceGuarantee,
        String referenceTrial,
        @Nullable Bracket bracket) {

    /** The shape of each of its matrices. */
    public MatrixShape shape() {
        return targets == null ? MatrixShape.square(cells) : MatrixShape.of(cells, targets);
    }

    /** The same level in a report that gathers several folders. */
    public StoredLevel renamed(String newName, String newId, String newReferenceTrial) {
        return new StoredLevel(
                newName,
                source,
                hash,
                newId,
                cells,
                targets,
                portals,
                faces,
                reference,
                referenceGuarantee,
                newReferenceTrial,
                bracket);
    }

    /** The sizes of a certificate's bounds, and how they closed in. */
    public record Bracket(long lowerPairs, long upperPairs, List<Step> history) {}

    public record Step(double seconds, long lowerPairs, long upperPairs) {}
}
