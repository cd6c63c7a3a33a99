package org.pvsbench.harness.run.experiment;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.harness.run.experiment.Experiment.Entry;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.Digest;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.harness.run.trial.SceneCache;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.trace.TriangleTree;

/** Opens every level and lists every trial, so that bad input shows before any work starts. */
public final class Planner {
    private final Experiment experiment;
    private final Set<String> namesTaken = new HashSet<>();

    private record OpenLevel(String name, String sceneName, LevelSource source, String hash, String digest) {}

    /** One of the trials of an entry on a level. */
    private record Variant(int threads, long seed, int repeat) {}

    private Planner(Experiment experiment) {
        this.experiment = experiment;
    }

    public static List<PlannedLevel> plan(Experiment experiment, SceneCache scenes, Consumer<String> warnings)
            throws IOException {
        Planner planner = new Planner(experiment);
        List<PlannedLevel> levels = new ArrayList<>();
        for (Experiment.Level level : experiment.levels()) {
            Scene scene = scenes.open(level.source());
            scene.warnings().forEach(warnings);
            levels.add(planner.plan(level, scene));
        }
        return levels;
    }

    private PlannedLevel plan(Experiment.Level level, Scene scene) throws IOException {
        TrialMethod reference = experiment.referenceFor(scene);
        reference.obstacle(scene).ifPresent(obstacle -> {
            throw new BadInputException("the reference cannot run: " + obstacle);
        });
        String name = unused(scene.name(), namesTaken);
        OpenLevel open =
                new OpenLevel(name, scene.name(), level.source(), scene.hash(), digestOf(level.source(), scene));
        List<PlannedTrial> trials = trialsOn(open, scene);
        boolean isPooled = scene.mesh().isPresent() && experiment.reference().isEmpty();
        StoredLevel stored = new StoredLevel(
                name,
                level.asGiven(),
                open.hash(),
                Layout.id(name, Digest.of(name)),
                scene.cellCount(),
                scene.shape().isSquare() ? null : scene.targetCount(),
                scene.portals().map(graph -> graph.portals().size()).orElse(0),
                scene.geometry().map(geometry -> geometry.faces().size()).orElse(0),
                scene.portals().map(PortalGraph::clearance).orElse(null),
                scene.mesh().map(Planner::factsOf).orElse(null),
                isPooled ? StoredLevel.POOLED_REFERENCE : reference.toString(),
                reference.guarantee(),
                trials.stream()
                        .filter(PlannedTrial::isReference)
                        .findFirst()
                        .orElseThrow()
                        .id(),
                null);
        return new PlannedLevel(
                stored,
                level.source(),
                trials,
                Digest.of(open.digest(), codeOf(reference, open)),
                experiment.certification().budgetFor(scene));
    }

    private static StoredLevel.MeshFacts factsOf(Mesh mesh) {
        return new StoredLevel.MeshFacts(
                mesh.triangles().objectNames().size(),
                Parameter.format(mesh.backFaces()),
                TriangleTree.of(mesh.triangles()).buildNanos() / 1e9);
    }

    /** If an entry is the same method as the reference, its first trial serves as the reference too. */
    private List<PlannedTrial> trialsOn(OpenLevel level, Scene scene) throws IOException {
        List<PlannedTrial> trials = new ArrayList<>();
        Set<String> idsTaken = new HashSet<>();
        TrialMethod reference = experiment.referenceFor(scene);
        boolean hasReference = false;
        for (Entry entry : experiment.entries()) {
            if (!entry.appliesTo(scene)) {
                continue;
            }
            boolean isLikeReference = entry.method().toString().equals(reference.toString());
            for (Variant variant : variants()) {
                boolean isReference = !hasReference
                        && isLikeReference
                        && variant.threads() == experiment.conditions().threads();
                hasReference |= isReference;
                trials.add(trial(level, entry, variant, isReference, idsTaken));
            }
        }
        if (!hasReference) {
            Entry entry = new Entry(reference.defaultLabel(), reference, true);
            Variant first = new Variant(
                    experiment.conditions().threads(), experiment.seeds().get(0), 1);
            trials.add(0, trial(level, entry, first, true, idsTaken));
        }
        return trials;
    }

    private List<Variant> variants() {
        List<Variant> variants = new ArrayList<>();
        for (int threads : experiment.threads()) {
            for (long seed : experiment.seeds()) {
                for (int repeat = 1; repeat <= experiment.repeats(); repeat++) {
                    variants.add(new Variant(threads, seed, repeat));
                }
            }
        }
        return variants;
    }

    /** The id rests on the settings as given, so that a trial keeps it when a default or its label changes. */
    private PlannedTrial trial(OpenLevel level, Entry entry, Variant variant, boolean isReference, Set<String> idsTaken)
            throws IOException {
        TrialMethod method = entry.method();
        long seed = variant.seed();
        String identity = Digest.of(
                level.name(), method.name(), new TreeMap<>(method.asGiven().given()), seed, variant.repeat());
        if (experiment.threads().size() > 1) {
            identity = Digest.of(identity, variant.threads());
        }
        String id = unused(Layout.fileNamePart(level.name()) + "_" + Layout.id(method.name(), identity), idsTaken);
        Trial.Conditions conditions = experiment.conditions().on(variant.threads());
        return new PlannedTrial(
                new Trial(
                        id,
                        level.source(),
                        level.hash(),
                        method.asGiven(),
                        seed,
                        isReference ? conditions.within(experiment.referenceLimits()) : conditions),
                entry.label(),
                method,
                variant.repeat(),
                isReference,
                Catalog.filesOf(method.spec().generator(), method.spec().settings(), level.sceneName()),
                Digest.of(
                        level.digest(),
                        method,
                        codeOf(method, level),
                        seed,
                        conditions.threads(),
                        conditions.warmUp(),
                        conditions.measuresMemory()));
    }

    private String codeOf(TrialMethod method, OpenLevel level) throws IOException {
        if (method.isForeign()
                && method.toString().contains("{level}")
                && !level.name().equals(level.sceneName())) {
            throw new BadInputException(
                    "two levels are named '" + level.sceneName() + "', so {level} cannot tell them apart; rename one");
        }
        return experiment
                .catalog()
                .codeDigest(method.spec().generator(), method.spec().settings(), level.sceneName());
    }

    /** Unlike a level's hash, this covers the walls and faces, and what else of the level's file a method may read. */
    private static String digestOf(LevelSource source, Scene scene) throws IOException {
        if (scene.mesh().isPresent()) {
            return scene.hash();
        }
        Digest digest = new Digest();
        digest.addBytes(out -> SceneJson.write(scene, out));
        File file = new File(source.location());
        if (scene.sourceFile().isPresent()) {
            digest.addBytes(out -> out.write(scene.sourceFile().get().read()));
        } else if (file.isFile()) {
            digest.addFiles(file.toPath());
        }
        return digest.finish();
    }

    private static String unused(String name, Set<String> taken) {
        String candidate = name;
        for (int copy = 2; !taken.add(candidate); copy++) {
            candidate = name + "-" + copy;
        }
        return candidate;
    }
}
