package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.harness.score.CountScorer;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Scene;

/**
 * The last step on a mesh. No method has all the truth there, so what the trials have found improves what they are
 * scored against: their finds are leads for the certificate, and the samplers' are pooled as the reference. Then every
 * trial's errors are counted again.
 */
final class Revision {
    private final PlannedLevel level;
    private final ResultsWriter writer;
    private final Layout layout;
    private final Map<PlannedTrial, TrialRecord> records = new LinkedHashMap<>();

    /** Every trial of the level must have been saved. */
    Revision(PlannedLevel level, ResultsWriter writer) throws IOException {
        this.level = level;
        this.writer = writer;
        this.layout = writer.layout();
        for (PlannedTrial trial : level.trials()) {
            records.put(trial, writer.saved(trial.id()).orElseThrow());
        }
    }

    /**
     * What the level's trials are scored against. A pooled reference is stored, with the certificate's lower bound added
     * and nothing that a proof calls hidden; any other is the matrix as it is.
     */
    static VisibilityMatrix referenceFrom(VisibilityMatrix found, PlannedLevel level, Layout layout)
            throws IOException {
        if (!level.stored().hasPooledReference()) {
            return found;
        }
        VisibilityMatrix pooled = Certificates.bounds(level, layout)
                .map(bounds -> found.or(bounds.lower()).and(bounds.upper()))
                .orElse(found);
        MatrixFiles.write(pooled, layout.pooledReference(level.stored().id()));
        return pooled;
    }

    void carryOut(Scene scene, Ledger ledger, Progress progress) throws IOException {
        if (level.budget().isPresent()) {
            followLeads(scene, ledger, progress);
        }
        VisibilityMatrix found = matrixOf(level.reference());
        for (PlannedTrial trial : finished()) {
            found = level.stored().hasPooledReference() && confirmsItsFinds(trial) ? found.or(matrixOf(trial)) : found;
        }
        CountScorer scorer =
                new CountScorer(scene, referenceFrom(found, level, layout), Certificates.bounds(level, layout));
        for (Map.Entry<PlannedTrial, TrialRecord> entry : records.entrySet()) {
            ledger.add(recount(new Job(level, entry.getKey()), entry.getValue(), scorer));
        }
    }

    /** Looks for the witness of each undecided pair that a trial calls visible. */
    private void followLeads(Scene scene, Ledger ledger, Progress progress) throws IOException {
        VisibilityMatrix undecided = Bounds.read(layout, level.stored()).undecided();
        VisibilityMatrix leads = VisibilityMatrix.of(undecided.shape(), viewer -> Row.EMPTY);
        Optional<PlannedTrial> richest = Optional.empty();
        long most = 0;
        for (PlannedTrial trial : finished()) {
            // A conservative method keeps what it cannot decide, which is no sign of sight.
            if (trial.method().guarantee() != Guarantee.CONSERVATIVE) {
                VisibilityMatrix own = matrixOf(trial).and(undecided);
                leads = leads.or(own);
                if (confirmsItsFinds(trial) && own.pairCount() > most) {
                    most = own.pairCount();
                    richest = Optional.of(trial);
                }
            }
        }
        if (leads.pairCount() == 0) {
            return;
        }
        // Trials keep no rays, since that would count in their time and memory. One is run again for its own.
        List<MeshWitness> offered = richest.map(
                        trial -> trial.witnessed(scene, progress).meshWitnesses())
                .orElse(List.of());
        Certificate earlier =
                CertificateFiles.read(layout.certificate(level.stored().id()), scene);
        try (Context context = level.context(progress)) {
            Certificate better = MeshCertifier.follow(scene.requireMesh(), earlier, leads, offered, context);
            ledger.add(level, Certificates.store(better, level, scene, layout));
        }
    }

    private Run recount(Job job, TrialRecord saved, CountScorer scorer) throws IOException {
        Outcome outcome = Job.outcomeOf(saved, layout);
        VisibilityMatrix matrix = outcome.matrix();
        Run.Counts counts = matrix == null ? Run.Counts.NONE : scorer.score(matrix);
        TrialRecord record = job.scored(
                outcome,
                new TrialScorer.Measures(
                        counts, saved.run().pixels(), saved.run().walk(), saved.worstCamera()));
        writer.rewriteRecord(record);
        return record.run();
    }

    private List<PlannedTrial> finished() {
        return records.entrySet().stream()
                .filter(entry -> entry.getValue().run().isOk())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What another program says of itself is not taken on trust. */
    private static boolean confirmsItsFinds(PlannedTrial trial) {
        return trial.method().guarantee() == Guarantee.SAMPLED
                && !trial.method().isForeign();
    }

    private VisibilityMatrix matrixOf(PlannedTrial trial) throws IOException {
        return MatrixFiles.read(layout.matrix(trial.id()), level.stored().shape());
    }
}
