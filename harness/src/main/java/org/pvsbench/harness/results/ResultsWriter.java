package org.pvsbench.harness.results;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.harness.results.scene.MeshArchive;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * The one writer of a results folder. It holds a lock that the system frees when the process dies, and replaces every
 * file whole. A trial counts as saved once its record exists, so the record is written after the matrix.
 */
public final class ResultsWriter implements AutoCloseable {
    private final Layout layout;
    private final FileChannel lock;
    private RunsEdits edits = RunsEdits.NONE;
    private Set<String> annotated = Set.of();

    private ResultsWriter(Layout layout, FileChannel lock) {
        this.layout = layout;
        this.lock = lock;
    }

    public static ResultsWriter open(Path folder) throws IOException {
        Files.createDirectories(folder);
        FileChannel lock =
                FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!acquire(lock)) {
            lock.close();
            throw new BadInputException(folder + ": another run is writing to this folder");
        }
        Layout layout = new Layout(folder);
        WholeFile.clearDrafts(layout.trials());
        WholeFile.clearDrafts(layout.levels());
        return new ResultsWriter(layout, lock);
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    public Layout layout() {
        return layout;
    }

    /**
     * Claims {@code runs.csv} and {@code results.json}. Columns that the user has added are kept.
     *
     * @param resumed the trials whose rows will be written again; none if the folder is to be cleared
     */
    public void claimIndex(Outputs outputs, Set<String> resumed) throws IOException {
        outputs.claim(layout.manifest(), earlier -> Appraisal.LOOKS_OURS);
        RunsEdits found = RunsEdits.in(layout.runs());
        Appraisal appraisal = found.appraise(layout);
        long size = layout.runs().toFile().length();
        long saved = layout.runs().toFile().lastModified();
        // What is saved there during the sweep has not been read, and would be lost.
        outputs.claim(
                layout.runs(),
                earlier -> appraisal.when(
                        Files.size(earlier) == size && earlier.toFile().lastModified() == saved));
        if (!outputs.isForced() && !resumed.containsAll(found.annotatedTrials())) {
            throw new BadInputException(
                    layout.runs()
                            + ": has cells of yours in rows that this run would drop, so it is kept; move it, write elsewhere, or add --overwrite");
        }
        edits = resumed.isEmpty() ? RunsEdits.NONE : found;
        annotated = edits.annotatedTrials().stream().filter(resumed::contains).collect(Collectors.toSet());
    }

    /** Deletes the trials and levels of earlier runs. A name alone proves nothing: a user's may end in ten digits too. */
    public void clear() throws IOException {
        WholeFile.delete(layout.runs());
        for (String trial : idsIn(layout.trials(), ".json")) {
            if (record(layout, trial)
                    .filter(saved -> saved.run().trial().equals(trial))
                    .isPresent()) {
                deleteMatrix(trial);
                Files.deleteIfExists(layout.worstView(trial));
                Files.delete(layout.trialRecord(trial));
            }
        }
        for (String level : idsIn(layout.levels(), "")) {
            if (Files.exists(layout.scene(level)) || Files.exists(layout.mesh(level))) {
                deleteLevel(level);
            }
        }
    }

    private static List<String> idsIn(Path folder, String suffix) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(suffix))
                .map(name -> name.substring(0, name.length() - suffix.length()))
                .filter(Layout::isId)
                .toList();
    }

    /** Files that a user has put beside ours stay, and so do their folders. */
    private void deleteLevel(String id) throws IOException {
        try (Stream<Path> tree = Files.walk(layout.level(id))) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                String[] entries = path.toFile().list();
                if (entries == null ? Layout.isFileOfLevel(path.toFile().getName()) : entries.length == 0) {
                    Files.delete(path);
                }
            }
        }
    }

    /** Leaves the earlier index until the rows that a user has annotated are back, so that a kill loses no note. */
    public void writeIndex(Provenance provenance, List<StoredLevel> levels, List<Run> runs) throws IOException {
        if (runs.stream().map(Run::trial).filter(annotated::contains).count() == annotated.size()) {
            Json.write(layout.manifest(), new Manifest(List.of(provenance), levels));
            RunsCsv.write(runs, edits.addedCells(), layout.runs());
        }
    }

    public void writeScene(String levelId, Scene scene) throws IOException {
        if (scene.mesh().isPresent()) {
            MeshArchive.write(scene, MeshArchive.Packing.SMALL, layout.mesh(levelId));
            return;
        }
        WholeFile.write(layout.scene(levelId), out -> {
            try (OutputStream zipped = new GZIPOutputStream(out)) {
                SceneJson.write(scene, zipped);
            }
        });
    }

    /** Forgets the earlier record first, so that a kill cannot leave it beside a newer matrix. */
    public void writeTrial(TrialRecord record, @Nullable VisibilityMatrix matrix) throws IOException {
        String trial = record.run().trial();
        if (Files.deleteIfExists(layout.trialRecord(trial))) {
            deleteMatrix(trial);
        }
        if (matrix != null) {
            MatrixFiles.write(matrix, layout.matrix(trial));
        }
        rewriteRecord(record);
    }

    /** A {@code .pvs} file beside the {@code .pvsz} is a copy that the user has made, and stays. */
    private void deleteMatrix(String trial) throws IOException {
        if (!Files.deleteIfExists(layout.matrix(trial))) {
            Files.deleteIfExists(layout.denseMatrix(trial));
        }
    }

    /** For new scores of a matrix that is already saved. */
    public void rewriteRecord(TrialRecord record) throws IOException {
        Json.write(layout.trialRecord(record.run().trial()), record);
    }

    /** What an earlier run saved of a trial, if all of it is there. */
    public Optional<TrialRecord> saved(String trial) throws IOException {
        return record(layout, trial).filter(saved -> !saved.run().isOk() || isWhole(layout.matrix(trial)));
    }

    static Optional<TrialRecord> record(Layout layout, String trial) throws IOException {
        if (!Files.exists(layout.trialRecord(trial))) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.read(layout.trialRecord(trial), TrialRecord.class))
                    .filter(read -> read.run() != null);
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    /** By gzip's checksum, which catches a copy that was cut short or damaged. */
    private static boolean isWhole(Path matrix) {
        try (InputStream file = Files.newInputStream(matrix);
                InputStream unzipped = new GZIPInputStream(file)) {
            return unzipped.transferTo(OutputStream.nullOutputStream()) > 0;
        } catch (IOException missingOrDamaged) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
