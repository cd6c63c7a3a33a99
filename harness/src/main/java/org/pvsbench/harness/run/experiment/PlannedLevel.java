package org.pvsbench.harness.run.experiment;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.run.plugin.Digest;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.proof.certify.Budget;

/**
 * A level that is known to open, with its trials in the order of their rows.
 *
 * @param stored how the level is listed, but for its bracket
 * @param inputs a digest of the level and of pvsbench's code
 * @param budget the certificate's, if it is to have one
 */
public record PlannedLevel(
        StoredLevel stored, LevelSource source, List<PlannedTrial> trials, String inputs, Optional<Budget> budget) {

    public PlannedTrial reference() {
        return trials.stream().filter(PlannedTrial::isReference).findFirst().orElseThrow();
    }

    public PlannedTrial trial(String id) {
        return trials.stream()
                .filter(trial -> trial.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Of the reference, the certificate and the cameras. */
    public long seed() {
        return reference().trial().seed();
    }

    /** For the work that is done once for the whole level. */
    public Context context(Progress progress) {
        return new Context(seed(), reference().trial().conditions().threadsHere(), progress, false);
    }

    /** Whether what its trials are scored against is known only when all have run: see {@link Revision}. */
    boolean learnsFromTrials() {
        return stored.mesh() != null;
    }

    String certifiedFrom() {
        return Digest.of(inputs, budget, seed());
    }

    /** Covers all that a row is made of, but for the trial's own outcome. */
    String scoredFrom(PlannedTrial trial) {
        List<PlannedTrial> sources = learnsFromTrials() ? trials : List.of(reference());
        return Digest.of(
                certifiedFrom(),
                stored.reference(),
                sources.stream().map(PlannedTrial::inputs).toList(),
                trial.label(),
                trial.isReference());
    }

    StoredLevel storedWith(StoredLevel.@Nullable Bracket bracket) {
        return new StoredLevel(
                stored.name(),
                stored.source(),
                stored.hash(),
                stored.id(),
                stored.cells(),
                stored.targets(),
                stored.portals(),
                stored.faces(),
                stored.clearance(),
                stored.mesh(),
                stored.reference(),
                stored.referenceGuarantee(),
                stored.referenceTrial(),
                bracket);
    }
}
