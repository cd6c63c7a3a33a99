package org.pvsbench.harness.run.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which closing or an interrupt deletes with all that is in it. Links are not followed. */
public final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Runnable cleanUp = this::close;

    private ScratchFolder(Path path) {
        this.path = path;
    }

    public static ScratchFolder create() throws IOException {
        ScratchFolder folder =
                new ScratchFolder(Files.createTempDirectory("pvsbench-").toAbsolutePath());
        Leftovers.add(folder.cleanUp);
        return folder;
    }

    /** Has another process's scratch folder deleted as this JVM ends. */
    public static void adopt(Path path) {
        Leftovers.add(new ScratchFolder(path).cleanUp);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try (Stream<Path> tree = Files.walk(path)) {
            tree.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // Litter in the temporary folder is no reason to lose a result.
        }
        Leftovers.remove(cleanUp);
    }
}
