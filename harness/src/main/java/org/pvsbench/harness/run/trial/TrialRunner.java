package org.pvsbench.harness.run.trial;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.results.Machine;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.harness.run.plugin.Workspace;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;
import org.pvsbench.trace.TriangleTree;

/** Runs and times trials in this JVM, one at a time. Every trial of every command comes through here. */
public final class TrialRunner implements TrialExecutor {
    private final SceneCache scenes;
    private final Map<Workspace, Catalog> catalogs = new HashMap<>();
    private final WarmUp warmUp = new WarmUp();

    /** What a trial is busy with. Only solving is on the clock. */
    enum Phase {
        WARMING_UP,
        SOLVING,
        MEASURING_MEMORY,
        DONE
    }

    public TrialRunner(SceneCache scenes) {
        this.scenes = scenes;
    }

    @Override
    public void runAll(List<Trial> trials, Listener listener) throws IOException {
        for (Trial trial : trials) {
            listener.finished(trial, run(trial, listener.progressOf(trial), phase -> {}));
        }
    }

    /** Whatever goes wrong becomes the outcome. */
    Outcome run(Trial trial, Progress progress, Consumer<Phase> phases) {
        try {
            Scene scene = scenes.open(trial.level());
            if (!scene.hash().equals(trial.levelHash())) {
                throw new BadInputException(trial.level().location() + " has changed since the run began");
            }
            TrialMethod method = TrialMethod.of(
                    trial.method(), catalogs.computeIfAbsent(trial.conditions().workspace(), Catalog::new));
            Optional<String> obstacle = method.obstacle(scene);
            return obstacle.isPresent()
                    ? Outcome.withoutResult(trial, Status.SKIPPED, obstacle.get())
                    : solve(trial, method, scene, progress, phases);
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return Outcome.withoutResult(trial, Status.OUT_OF_MEMORY, "needs more than " + megabytes + " MB of heap");
        } catch (BadInputException e) {
            return Outcome.withoutResult(trial, Status.FAILED, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            String place = e.getStackTrace().length > 0 ? " at " + e.getStackTrace()[0] : "";
            return Outcome.withoutResult(trial, Status.FAILED, e + place);
        }
    }

    Outcome solve(Trial trial, TrialMethod method, Scene scene, Progress progress, Consumer<Phase> phases) {
        int threads = trial.conditions().threadsHere();
        if (method.solvesHere()) {
            // The tree is the same for every method, so none pays for it.
            scene.mesh().ifPresent(mesh -> TriangleTree.of(mesh.triangles()));
        }
        if (trial.conditions().warmUp() && method.solvesHere()) {
            phases.accept(Phase.WARMING_UP);
            warmUp.rehearse(method, scene, trial.seed(), threads);
            if (!trial.conditions().measuresMemory()) {
                // So that no trial pays for the garbage of another. The watch on the heap begins likewise.
                System.gc();
            }
        }
        phases.accept(Phase.SOLVING);
        try (Context context = new Context(trial.seed(), threads, progress, false)) {
            Function<Context, Result> solving = given -> method.run(scene, given);
            Measurement run = method.solvesHere() && trial.conditions().measuresMemory()
                    ? Measurement.ofTimeAndMemory(
                            solving, context, Measurement.UNWATCHED, () -> phases.accept(Phase.MEASURING_MEMORY))
                    : Measurement.ofTime(solving, context);
            phases.accept(Phase.DONE);
            Result result = run.result();
            List<Integer> unsampled =
                    result.unsampledCells().stream().distinct().sorted().toList();
            Map<String, Long> counters = new LinkedHashMap<>(result.counters());
            Run.Work work = new Run.Work(
                    method.solvesHere()
                            ? Double.valueOf(run.seconds())
                            : takeSeconds(counters, OutOfProcess.WALL_NANOS),
                    method.solvesHere()
                            ? Double.valueOf(run.cpuSeconds())
                            : takeSeconds(counters, OutOfProcess.CPU_NANOS),
                    takeSeconds(counters, OutOfProcess.REPORTED_NANOS),
                    counters.remove("samples"),
                    unsampled.size(),
                    counters,
                    new LinkedHashMap<>(result.notes()),
                    method.solvesHere() ? run.peakBytes() : counters.remove(OutOfProcess.PEAK_BYTES));
            return new Outcome(Status.OK, "", result.matrix(), work, unsampled, threads, Machine.current());
        }
    }

    private static @Nullable Double takeSeconds(Map<String, Long> counters, String name) {
        Long nanos = counters.remove(name);
        return nanos == null ? null : nanos / 1e9;
    }
}
