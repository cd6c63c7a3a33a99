package org.pvsbench.harness.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.harness.results.scene.MeshArchive;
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
    private final List<Provenance> provenances;
    private final List<StoredLevel> levels;
    private final List<Run> runs;

    /** A certificate's bounds: every pair of {@code lower} is visible, and none outside {@code upper}. */
    public record Bounds(VisibilityMatrix lower, VisibilityMatrix upper) {
        public static Bounds read(Layout layout, StoredLevel level) throws IOException {
            Path folder = layout.certificate(level.id());
            return new Bounds(BoundFile.LOWER.read(folder, level.shape()), BoundFile.UPPER.read(folder, level.shape()));
        }

        public VisibilityMatrix undecided() {
            return upper.minus(lower);
        }
    }

    private ResultsFolder(Layout layout, List<Provenance> provenances, List<StoredLevel> levels, List<Run> runs) {
        this.layout = layout;
        this.provenances = List.copyOf(provenances);
        this.levels = List.copyOf(levels);
        this.runs = List.copyOf(runs);
    }

    public static ResultsFolder open(Path folder) throws IOException {
        Layout layout = new Layout(folder);
        Manifest manifest = Manifest.read(layout);
        return new ResultsFolder(layout, manifest.provenances(), manifest.levels(), RunsCsv.read(layout.runs()));
    }

    /** Results that are stored in other folders, as the layout says. */
    public static ResultsFolder gathered(
            Layout layout, List<Provenance> provenances, List<StoredLevel> levels, List<Run> runs) {
        return new ResultsFolder(layout, provenances, levels, runs);
    }

    /** With only these levels and rows of its own. */
    public ResultsFolder keeping(List<StoredLevel> keptLevels, List<Run> keptRuns) {
        return new ResultsFolder(layout, provenances, keptLevels, keptRuns);
    }

    public Path path() {
        return layout.root();
    }

    /** Of the first folder, if the results are from several. */
    public Provenance provenance() {
        return provenances.get(0);
    }

    public List<Provenance> provenances() {
        return provenances;
    }

    public List<StoredLevel> levels() {
        return levels;
    }

    /** As {@code results.json} has it. */
    public String manifestAsJson() throws IOException {
        return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(new Manifest(provenances, levels));
    }

    /** Its rows, as {@code runs.csv} has them. */
    public String runsAsCsv() throws IOException {
        return RunsCsv.textOf(runs, Map.of());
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
        if (!level.hasPooledReference()) {
            return matrixOf(level.referenceTrial(), level);
        }
        Path file = layout.pooledReference(level.id());
        return Files.exists(file) ? Optional.of(MatrixFiles.read(file, level.shape())) : Optional.empty();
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

    /** A level's cells, portals, walls and faces, or a mesh's triangles and view cells, without their own files. */
    public Optional<Scene> scene(StoredLevel level) throws IOException {
        if (level.mesh() != null) {
            return Optional.of(layout.mesh(level.id()))
                    .filter(Files::exists)
                    .map(file -> MeshArchive.read(file, level.name()));
        }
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
