package org.pvsbench.harness.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.harness.score.ScreenScorer;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/**
 * Makes a baseline of certified results.
 *
 * @param withTimes left out unless they are gated, since they would change the file at every update
 */
public record Acceptance(ResultsFolder results, boolean withTimes, FurtherSeeds further, Context context) {
    private static final int CAMERAS = 128;
    private static final long CAMERA_SEED = 1;

    public Baseline baseline() throws IOException {
        List<Baseline.Level> levels = new ArrayList<>();
        for (StoredLevel level : results.levels()) {
            levels.add(accept(level));
        }
        return new Baseline(Baseline.FORMAT_VERSION, levels);
    }

    private Baseline.Level accept(StoredLevel level) throws IOException {
        Bounds bounds = results.bounds(level).orElseThrow();
        if (!level.shape().isSquare()) {
            return accept(level, bounds, matrix -> WorldShares.NONE, List.of(), List.of());
        }
        Scene scene = results.scene(level).orElseThrow();
        double clearance = scene.graph().clearance();
        List<Witness> witnesses = WitnessCsv.read(results.witnesses(level).orElseThrow());
        List<String> cameras = ScreenScorer.cameras(scene, CAMERA_SEED).stream()
                .limit(CAMERAS)
                .map(camera -> WorldText.of(camera, clearance))
                .toList();
        WorldGauge gauge = new WorldGauge(
                scene, witnesses, cameras.stream().map(WorldText::camera).toList(), context);
        List<String> lines =
                witnesses.stream().map(line -> WorldText.of(line, clearance)).toList();
        return accept(level, bounds, gauge::measure, lines, cameras);
    }

    private Baseline.Level accept(
            StoredLevel level,
            Bounds bounds,
            Function<VisibilityMatrix, WorldShares> gauge,
            List<String> witnesses,
            List<String> cameras)
            throws IOException {
        List<Baseline.Trial> trials = new ArrayList<>();
        for (List<Run> setting : RegressionGate.bySetting(
                results.runsOf(level).stream().filter(Run::isOk).toList())) {
            Spread spread = spreadOf(setting, bounds);
            for (Run run : setting) {
                trials.add(accept(run, spread, bounds, gauge));
            }
        }
        return new Baseline.Level(
                level.name(),
                level.hash(),
                level.cells(),
                level.targets(),
                trials,
                level.shape().isSquare() ? null : PackedPairs.pack(bounds.lower()),
                PackedPairs.pack(bounds.upper().minus(bounds.lower())),
                witnesses,
                cameras);
    }

    /** Null unless the setting is a sampler's. */
    private @Nullable Spread spreadOf(List<Run> setting, Bounds bounds) throws IOException {
        Map<Long, Long> foundBySeed = new LinkedHashMap<>();
        boolean isSampler = false;
        for (Run run : setting) {
            Run.Proven proven = Objects.requireNonNull(run.proven());
            isSampler |= SamplerJudge.isSampler(run.guarantee(), proven.provenMissedPairs(), proven.provenExtraPairs());
            foundBySeed.putIfAbsent(run.seed(), run.requireScores().visiblePairs() - proven.provenExtraPairs());
        }
        return isSampler
                ? Spread.of(
                        new Draws(setting.get(0).trial(), List.copyOf(foundBySeed.values()), bounds.upper(), further))
                : null;
    }

    private Baseline.Trial accept(
            Run run, @Nullable Spread spread, Bounds bounds, Function<VisibilityMatrix, WorldShares> gauge)
            throws IOException {
        VisibilityMatrix matrix = results.matrix(run).orElseThrow();
        Run.Proven proven = Objects.requireNonNull(run.proven());
        return new Baseline.Trial(
                run.trial(),
                RegressionGate.nameOf(run),
                run.guarantee(),
                matrix.pairCount(),
                proven.provenMissedPairs(),
                proven.provenExtraPairs(),
                results.details(run).orElseThrow().unsampledCells(),
                gauge.apply(matrix),
                run.requireWork().samples(),
                spread,
                new TimeRatios(results.runsOf(results.level(run.level())))
                        .of(run)
                        .filter(ratio -> withTimes)
                        .map(ratio -> new BigDecimal(ratio, new MathContext(3)).doubleValue())
                        .orElse(null),
                PackedPairs.pack(bounds.lower().xor(matrix)));
    }
}
