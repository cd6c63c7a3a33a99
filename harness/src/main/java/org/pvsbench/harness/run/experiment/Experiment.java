package org.pvsbench.harness.run.experiment;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialLimits;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;

/**
 * What a user asks for: every entry on every level, with every seed and count of threads, {@code repeats} times.
 *
 * @param threads the most of them stand in the conditions, and serve the reference and the certificate
 * @param reference the one that the user named, if any
 * @param referenceLimits wider than the other trials', since nothing can be scored without the reference
 * @param text of the experiment file, if there is one
 * @param skippedLevels the optional levels that are not at hand
 */
public record Experiment(
        List<Level> levels,
        List<Entry> entries,
        List<Long> seeds,
        int repeats,
        List<Integer> threads,
        Optional<TrialMethod> reference,
        TrialLimits referenceLimits,
        Certification certification,
        Trial.Conditions conditions,
        Catalog catalog,
        String text,
        List<String> skippedLevels) {

    /** A level, and how the user named it. */
    public record Level(String asGiven, LevelSource source) {}

    /**
     * One point of a series.
     *
     * @param askedFor if so, a level that the method does not fit gets a {@code skipped} row; else it gets none
     * @param isMeantFor the scenes of its ladder, since a generator may have one for levels and one for meshes
     */
    public record Entry(String label, TrialMethod method, boolean askedFor, Predicate<Scene> isMeantFor) {
        public Entry(String label, TrialMethod method, boolean askedFor) {
            this(label, method, askedFor, scene -> true);
        }

        /** Whether the scene gets a row for this entry. */
        boolean appliesTo(Scene scene) {
            return askedFor || (isMeantFor.test(scene) && method.obstacle(scene).isEmpty());
        }

        /** Every rung of every generator's ladders, the conservative generators first. */
        public static List<Entry> allLadders(Catalog catalog) {
            return catalog.generators().stream()
                    .sorted(Comparator.comparing(
                            generator -> Spec.of(generator, "").guarantee()))
                    .flatMap(generator -> generator.ladders().stream()
                            .flatMap(ladder -> ladder.rungs().stream()
                                    .map(rung -> TrialMethod.of(MethodSpec.of(generator.name(), rung), catalog))
                                    .map(method -> new Entry(ladder.label(), method, false, ladder::fits))))
                    .toList();
        }
    }

    /** Whether each scene gets a certificate, and the budget of work for each if the user has named one. */
    public record Certification(boolean isWanted, OptionalLong work) {
        Optional<Budget> budgetFor(Scene scene) {
            return isWanted
                    ? Optional.of(work.isPresent() ? Budget.ofWork(work.getAsLong()) : Certifier.defaultBudget(scene))
                    : Optional.empty();
        }
    }

    TrialMethod referenceFor(Scene scene) {
        return reference.orElseGet(() -> TrialMethod.of(MethodSpec.parse(UsualMethods.reference(scene)), catalog));
    }

    public Experiment with(boolean certify, boolean warmUp) {
        return new Experiment(
                levels,
                entries,
                seeds,
                repeats,
                threads,
                reference,
                referenceLimits,
                new Certification(certify, certification.work()),
                conditions.withoutMemory(warmUp),
                catalog,
                text,
                skippedLevels);
    }
}
