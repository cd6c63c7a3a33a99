package org.pvsbench.harness.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * Reads stored results. A published folder may keep only {@code results.json} and {@code runs.csv}, so all else is
 * optional.
 */
public final class ResultsFolder {
    private final Layout layout;
    private final Manifest manifest;
    private final List<Run> runs;

    /** A certificate's bounds: every pair of {@code lower} is visible, and none outside {@code upper}. */
    public record Bounds(VisibilityMatrix lower, VisibilityMatrix upper) {
        public static Bounds read(Layout layout, StoredLevel level) throws IOException {
            Path folder = layout.certificate(level.id());
            return new Bounds(BoundFile.LOWER.read(folder, level.shape()), BoundFile.UPPER.read(folder, level.shape()));
        }
    }

    private ResultsFolder(Layout layout, Manifest manifest, List<Run> runs) {
        this.layout = layout;
        this.manifest = manifest;
        this.runs = List.copyOf(runs);
    }

    public static ResultsFolder open(Path folder) throws IOException {
        Layout layout = new Layout(folder);
        return new ResultsFolder(layout, Manifest.read(layout), RunsCsv.read(layout.runs()));
    }

    public Path path() {
        return layout.root();
    }

    public Provenance provenance() {
        return manifest.provenance();
    }

    public List<StoredLevel> levels() {
        return manifest.levels();
    }

    public StoredLevel level(String name) {
        return levels().stream()
                .filter(level -> level.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(layout.manifest() + ": lists no level '" + name + "'"));
    }

    /** Level by level, in the order planned: each ladder from cheap to thorough. */
    public List<Run> runs() {
        return runs;
    }

    public List<Run> runsOf(StoredLevel level) {
        return runs.stream().filter(run -> run.level().equals(level.name())).toList();
    }

    public Optional<VisibilityMatrix> matrix(Run run) throws IOException {
        return run.isOk() ? matrixOf(run.trial(), level(run.level())) : Optional.empty();
    }

    public Optional<TrialRecord> details(Run run) throws IOException {
        Path file = layout.trialRecord(run.trial());
        return Files.exists(file) ? Optional.of(Json.read(file, TrialRecord.class)) : Optional.empty();
    }

    /** The view from the camera with the greatest pixel error, with the missing geometry in red. */
    public Optional<Path> worstView(Run run) {
        return Optional.of(layout.worstView(run.trial())).filter(Files::exists);
    }

    public Optional<VisibilityMatrix> reference(StoredLevel level) throws IOException {
        return matrixOf(level.referenceTrial(), level);
    }

    public Optional<Bounds> bounds(StoredLevel level) throws IOException {
        boolean isKept = level.bracket() != null && Files.exists(layout.certificate(level.id()));
        return isKept ? Optional.of(Bounds.read(layout, level)) : Optional.empty();
    }

    /** The certificate's {@code witnesses.csv}. */
    public Optional<Path> witnesses(StoredLevel level) {
        return Optional.of(layout.certificate(level.id()).resolve("witnesses.csv"))
                .filter(file -> level.bracket() != null && Files.exists(file));
    }

    /** The cells, portals, walls and faces, without the level's own files. */
    public Optional<Scene> scene(StoredLevel level) throws IOException {
        Path file = layout.scene(level.id());
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return Optional.of(SceneJson.read(in, level.name()));
        }
    }

    private Optional<VisibilityMatrix> matrixOf(String trial, StoredLevel level) throws IOException {
        Path file = Files.exists(layout.matrix(trial)) ? layout.matrix(trial) : layout.denseMatrix(trial);
        return Files.exists(file) ? Optional.of(MatrixFiles.read(file, level.shape())) : Optional.empty();
    }
}
