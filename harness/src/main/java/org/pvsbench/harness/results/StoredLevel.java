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
 * @param clearance δ; absent for a mesh, and in folders of 0.1.0, where it was always 0.01
 * @param mesh absent for a level
 * @param reference {@link #POOLED_REFERENCE}, or the generator that the level's trials are scored against, with its settings
 * @param referenceTrial the trial that holds its matrix, or with which the union began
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
        @Nullable Double clearance,
        @Nullable MeshFacts mesh,
        String reference,
        Guarantee referenceGuarantee,
        String referenceTrial,
        @Nullable Bracket bracket) {

    /** In the place of a generator, where a mesh's reference is made from all its trials. */
    public static final String POOLED_REFERENCE = "the union of all that was confirmed";

    /** What else describes a mesh. The seconds built the tree of boxes that all methods share, off their clocks. */
    public record MeshFacts(int objects, String backFaces, double treeSeconds) {}

    public boolean hasPooledReference() {
        return reference.equals(POOLED_REFERENCE);
    }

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
                clearance,
                mesh,
                reference,
                referenceGuarantee,
                newReferenceTrial,
                bracket);
    }

    /** The sizes of a certificate's bounds, and how they closed in. */
    public record Bracket(long lowerPairs, long upperPairs, List<Step> history) {}

    public record Step(double seconds, long lowerPairs, long upperPairs) {}
}
