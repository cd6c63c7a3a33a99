package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.harness.run.trial.SceneCache;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * Fills a results folder with a plan's trials: on each level the reference, then the certificate, then the rest, and on a mesh last a
 * revision of the scores. What
 * the folder already holds is kept where its inputs are unchanged, and scored again where only the scoring's are.
 */
public final class Sweep {
    private final List<PlannedLevel> levels;
    private final ResultsWriter writer;
    private final SceneCache scenes;
    private final Observer observer;
    private final Ledger ledger;
    private final Map<String, TrialScorer> scorers = new HashMap<>();

    /**
     * What the folder already holds of the planned trials.
     *
     * @param kept trials whose rows stand as they are
     * @param rescored trials that are not solved again, but whose rows are made anew
     * @param outOfDate trials that were saved, but must be solved again
     */
    public record Resumption(int kept, int rescored, int outOfDate, int planned) {}

    /** Hears how the sweep goes. */
    public interface Observer {
        void began(Resumption resumption);

        Progress progressOf(String task, boolean isReference);

        void finished(String title, Run run, int trialsDone, int trialsInAll);
    }

    @FunctionalInterface
    private interface Recipient {
        void accept(Job job, Outcome outcome) throws IOException;
    }

    public Sweep(
            List<PlannedLevel> levels,
            Provenance provenance,
            ResultsWriter writer,
            SceneCache scenes,
            Observer observer) {
        this.levels = levels;
        this.writer = writer;
        this.scenes = scenes;
        this.observer = observer;
        this.ledger = new Ledger(levels, provenance, writer);
    }

    public void run(TrialExecutor executor) throws IOException {
        Resumption resumption = recall();
        ledger.write();
        observer.began(resumption);
        List<PlannedLevel> unfinished = levels.stream()
                .filter(level -> !level.trials().stream().allMatch(ledger::has))
                .toList();
        for (int first = 0; first < unfinished.size(); first += executor.levelsAtOnce()) {
            complete(unfinished.subList(first, Math.min(unfinished.size(), first + executor.levelsAtOnce())), executor);
            ledger.write();
        }
    }

    /** Enters the saved rows that are still right in every column. */
    private Resumption recall() throws IOException {
        int saved = 0;
        int answered = 0;
        for (PlannedLevel level : levels) {
            Optional<StoredLevel.Bracket> certificate = Certificates.saved(level, writer.layout());
            certificate.ifPresent(bracket -> ledger.add(level, bracket));
            boolean keepsScores = level.budget().isEmpty() || certificate.isPresent();
            List<Run> rows = new ArrayList<>();
            for (PlannedTrial planned : level.trials()) {
                Optional<TrialRecord> record = writer.saved(planned.id());
                Optional<TrialRecord> answer = record.filter(planned::isAnsweredBy);
                saved += record.isPresent() ? 1 : 0;
                answered += answer.isPresent() ? 1 : 0;
                answer.filter(kept -> keepsScores && kept.scoredFrom().equals(level.scoredFrom(planned)))
                        .ifPresent(kept -> rows.add(kept.run()));
            }
            if (rows.size() == level.trials().size() || !level.learnsFromTrials()) {
                rows.forEach(ledger::add);
            }
        }
        return new Resumption(ledger.rowCount(), answered - ledger.rowCount(), saved - answered, ledger.plannedCount());
    }

    private void complete(List<PlannedLevel> batch, TrialExecutor executor) throws IOException {
        List<Job> references =
                batch.stream().map(level -> new Job(level, level.reference())).toList();
        obtain(references, executor, this::settleReference);
        obtain(batch.stream().flatMap(level -> jobsLeft(level).stream()).toList(), executor, this::score);
        for (PlannedLevel level : batch) {
            if (scorers.containsKey(level.stored().id()) && level.learnsFromTrials()) {
                Progress progress = observer.progressOf(level.stored().name() + ", following leads", false);
                new Revision(level, writer).carryOut(scenes.open(level.source()), ledger, progress);
            }
        }
        scorers.clear();
    }

    private List<Job> jobsLeft(PlannedLevel level) {
        return level.trials().stream()
                .filter(planned -> !ledger.has(planned))
                .map(planned -> new Job(level, planned))
                .toList();
    }

    /** Hands over each job's outcome: from the folder where it is there, and else from the executor. */
    private void obtain(List<Job> jobs, TrialExecutor executor, Recipient recipient) throws IOException {
        Map<Trial, Job> pending = new LinkedHashMap<>();
        for (Job job : jobs) {
            Optional<TrialRecord> saved = writer.saved(job.planned().id()).filter(job.planned()::isAnsweredBy);
            if (saved.isPresent()) {
                recipient.accept(job, Job.outcomeOf(saved.get(), writer.layout()));
            } else {
                pending.put(job.planned().trial(), job);
            }
        }
        executor.runAll(List.copyOf(pending.keySet()), new TrialExecutor.Listener() {
            @Override
            public Progress progressOf(Trial trial) {
                Job job = Objects.requireNonNull(pending.get(trial));
                return observer.progressOf(
                        job.level().stored().name() + ", " + job.planned().title(),
                        job.planned().isReference() && !job.level().learnsFromTrials());
            }

            @Override
            public void finished(Trial trial, Outcome outcome) throws IOException {
                Job job = Objects.requireNonNull(pending.get(trial));
                writer.writeTrial(job.unscored(outcome), outcome.matrix());
                recipient.accept(job, outcome);
            }
        });
    }

    /** Makes ready to score the level's trials or, if the reference gave no matrix, skips them. */
    private void settleReference(Job job, Outcome outcome) throws IOException {
        PlannedLevel level = job.level();
        VisibilityMatrix reference = outcome.matrix();
        if (reference != null) {
            Scene scene = scenes.open(level.source());
            Progress progress = observer.progressOf(level.stored().name(), false);
            writer.writeScene(level.stored().id(), scene);
            Certificates.ensure(level, scene, writer.layout(), progress)
                    .ifPresent(bracket -> ledger.add(level, bracket));
            scorers.put(
                    level.stored().id(),
                    new TrialScorer(
                            level,
                            scene,
                            Revision.referenceFrom(reference, level, writer.layout()),
                            writer.layout(),
                            progress));
        }
        if (!ledger.has(job.planned())) {
            score(job, outcome);
        }
        for (Job other : reference == null ? jobsLeft(level) : List.<Job>of()) {
            Outcome skipped =
                    Outcome.withoutResult(other.planned().trial(), Status.SKIPPED, "the reference gave no result");
            ledger.add(other.unscored(skipped).run());
        }
    }

    private void score(Job job, Outcome outcome) throws IOException {
        VisibilityMatrix matrix = outcome.matrix();
        TrialScorer.Measures measures = matrix == null
                ? TrialScorer.Measures.NONE
                : Objects.requireNonNull(scorers.get(job.level().stored().id())).measure(job.planned(), matrix);
        TrialRecord record =
                job.level().learnsFromTrials() ? job.provisional(outcome, measures) : job.scored(outcome, measures);
        writer.rewriteRecord(record);
        ledger.add(record.run());
        ledger.writeIfDue();
        observer.finished(job.planned().title(), record.run(), ledger.rowCount(), ledger.plannedCount());
    }
}
