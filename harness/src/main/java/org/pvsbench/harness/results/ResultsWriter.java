package org.pvsbench.harness.results;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.PvsFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * The one writer of a results folder. It holds a lock that the system frees when the process dies, and replaces every
 * file whole. A trial counts as saved once its record exists, so the record is written after the matrix.
 */
public final class ResultsWriter implements AutoCloseable {
    private final Layout layout;
    private final FileChannel lock;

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
        deleteDrafts(layout.trials());
        return new ResultsWriter(layout, lock);
    }

    /** The halves of files that a kill has left behind. */
    private static void deleteDrafts(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".*-*-*-*-*.part")) {
                for (Path draft : drafts) {
                    Files.delete(draft);
                }
            }
        }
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

    /** Deletes the trials and levels of earlier runs. A name alone proves nothing: a user's may end in ten digits too. */
    public void clear() throws IOException {
        Files.deleteIfExists(layout.runs());
        for (String trial : idsIn(layout.trials(), ".json")) {
            if (record(trial).filter(saved -> saved.run().trial().equals(trial)).isPresent()) {
                Files.deleteIfExists(layout.matrix(trial));
                Files.deleteIfExists(layout.worstView(trial));
                Files.delete(layout.trialRecord(trial));
            }
        }
        for (String level : idsIn(layout.levels(), "")) {
            if (Files.exists(layout.scene(level))) {
                deleteTree(layout.level(level));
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

    private static void deleteTree(Path root) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    public void writeIndex(Provenance provenance, List<StoredLevel> levels, List<Run> runs) throws IOException {
        Json.write(layout.manifest(), new Manifest(Manifest.FORMAT_VERSION, provenance, levels));
        RunsCsv.write(runs, layout.runs());
    }

    public void writeScene(String levelId, Scene scene) throws IOException {
        WholeFile.write(layout.scene(levelId), out -> {
            try (OutputStream zipped = new GZIPOutputStream(out)) {
                SceneJson.write(scene, zipped);
            }
        });
    }

    /** Forgets the earlier record first, so that a kill cannot leave it beside a newer matrix. */
    public void writeTrial(TrialRecord record, @Nullable VisibilityMatrix matrix) throws IOException {
        String trial = record.run().trial();
        Files.deleteIfExists(layout.trialRecord(trial));
        if (matrix == null) {
            Files.deleteIfExists(layout.matrix(trial));
        } else {
            PvsFile.write(matrix, layout.matrix(trial));
        }
        rewriteRecord(record);
    }

    /** For new scores of a matrix that is already saved. */
    public void rewriteRecord(TrialRecord record) throws IOException {
        Json.write(layout.trialRecord(record.run().trial()), record);
    }

    /** What an earlier run saved of a trial, if all of it is there. */
    public Optional<TrialRecord> saved(String trial) throws IOException {
        return record(trial)
                .filter(saved -> !saved.run().isOk()
                        || isWhole(layout.matrix(trial), saved.run().cells()));
    }

    private Optional<TrialRecord> record(String trial) throws IOException {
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

    /** By its size, which catches a copy that was cut short without reading every matrix at each resume. */
    private static boolean isWhole(Path matrix, long cells) {
        return matrix.toFile().length() == 2 * Integer.BYTES + cells * ((cells + Byte.SIZE - 1) / Byte.SIZE);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
