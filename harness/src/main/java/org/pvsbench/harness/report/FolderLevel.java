package org.pvsbench.harness.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.CountScorer;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * A level of one of the folders that a report gathers.
 *
 * @param number of the folder, from 1
 * @param copy how many earlier levels of the folder have the same hash
 */
record FolderLevel(ResultsFolder folder, int number, StoredLevel stored, long copy, List<Run> runs, Basis basis) {

    /** A certificate before a bound, and of two that bound the truth alike, the tighter. */
    static final Comparator<FolderLevel> BEST_BASIS_FIRST = Comparator.<FolderLevel, Boolean>comparing(
                    level -> level.runs().stream().noneMatch(Run::isOk))
            .thenComparing(level -> level.basis().kind())
            .thenComparingLong(level -> switch (level.basis().kind()) {
                case CERTIFICATE -> level.basis().undecidedPairs();
                case UPPER_BOUND -> level.basis().pairs();
                case LOWER_BOUND -> -level.basis().pairs();
                case NO_BOUND -> 0;
            });

    static List<FolderLevel> allOf(ResultsFolder folder, int number) {
        List<FolderLevel> levels = new ArrayList<>();
        try {
            Study.requireListed(folder.levels(), folder.runs());
            for (StoredLevel stored : folder.levels()) {
                long copy = levels.stream()
                        .filter(earlier -> earlier.stored().hash().equals(stored.hash()))
                        .count();
                List<Run> runs = folder.runsOf(stored);
                levels.add(new FolderLevel(folder, number, stored, copy, runs, Basis.of(stored, runs)));
            }
        } catch (BadInputException e) {
            throw new BadInputException(folder.path() + ": " + e.getMessage(), e);
        }
        return levels;
    }

    /**
     * Its rows as the host would have scored them, unless that takes matrices that were not kept. The cameras follow
     * the reference's seed, so what was measured on screen is dropped where that differs.
     */
    Optional<List<Run>> runsAgainst(FolderLevel host) throws IOException {
        boolean hasSameCameras = referenceSeed().equals(host.referenceSeed());
        if (isScoredLike(host) || runs.stream().noneMatch(Run::isOk)) {
            return Optional.of(runs.stream()
                    .map(run -> run.rescored(run.counts(), hasSameCameras))
                    .toList());
        }
        Optional<CountScorer> scorer = host.scorer();
        List<Run> scored = new ArrayList<>();
        for (Run run : runs) {
            Optional<Run.Counts> counts = run.isOk()
                    ? folder.matrix(run).flatMap(matrix -> scorer.map(present -> present.score(matrix)))
                    : Optional.of(Run.Counts.NONE);
            if (counts.isEmpty()) {
                return Optional.empty();
            }
            scored.add(run.rescored(counts.get(), hasSameCameras));
        }
        return Optional.of(scored);
    }

    @Override
    public String toString() {
        return "'" + stored.name() + "' in " + folder.path();
    }

    /** Certificates that leave nothing undecided are the truth itself, whatever reference stands beside them. */
    private boolean isScoredLike(FolderLevel other) {
        if (basis.isProven() && basis.undecidedPairs() == 0) {
            return other.basis.isProven() && other.basis.undecidedPairs() == 0 && other.basis.pairs() == basis.pairs();
        }
        boolean dependsOnSeed = basis.kind() != Basis.Kind.UPPER_BOUND;
        return basis.equals(other.basis) && (!dependsOnSeed || referenceSeed().equals(other.referenceSeed()));
    }

    private Optional<Long> referenceSeed() {
        return runs.stream()
                .filter(Run::isReference)
                .map(Run::seed)
                .findFirst()
                .or(() -> folder.provenance().seeds().stream().findFirst());
    }

    private Optional<CountScorer> scorer() throws IOException {
        Optional<Scene> scene = folder.scene(stored);
        Optional<VisibilityMatrix> reference = folder.reference(stored);
        Optional<ResultsFolder.Bounds> bounds = basis.isProven() ? folder.bounds(stored) : Optional.empty();
        return scene.isEmpty() || reference.isEmpty() || bounds.isPresent() != basis.isProven()
                ? Optional.empty()
                : Optional.of(new CountScorer(scene.get(), reference.get(), bounds));
    }
}
