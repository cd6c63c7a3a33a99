package org.pvsbench.harness.run.experiment;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialLimits;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.scene.Scene;

/**
 * What a user asks for: every entry on every level, with every seed and count of threads, {@code repeats} times.
 *
 * @param threads the most of them stand in the conditions, and serve the reference and the certificate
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
        TrialMethod reference,
        TrialLimits referenceLimits,
        Certification certification,
        Trial.Conditions conditions,
        Catalog catalog,
        String text,
        List<String> skippedLevels) {
    public static final String DEFAULT_REFERENCE = "portal-flood";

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

    /** Which levels get a certificate, and the budget of work for each. */
    public record Certification(Scope scope, long work) {
        public enum Scope {
            NONE,
            BUILT_IN,
            ALL;

            public static Scope of(boolean certify) {
                return certify ? ALL : NONE;
            }
        }

        boolean covers(LevelSource level) {
            return scope == Scope.ALL || (scope == Scope.BUILT_IN && LevelSource.isBuiltIn(level.location()));
        }
    }

    /** As the regression gate runs it. */
    public Experiment with(Certification.Scope scope, boolean warmUp) {
        return new Experiment(
                levels,
                entries,
                seeds,
                repeats,
                threads,
                reference,
                referenceLimits,
                new Certification(scope, certification.work()),
                conditions.withoutMemory(warmUp),
                catalog,
                text,
                skippedLevels);
    }
}
