package org.pvsbench.harness.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.harness.run.plugin.QuotedWords;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/**
 * The experiment that may resume in a results folder. The folder's {@code .owner} holds its name and, on a second line,
 * the way from the folder to its file. Version 0.1.0 wrote the name alone.
 *
 * @param name of the file, with a suffix that keeps a check apart from a run
 * @param text of the file
 */
record Owner(String name, Path file, String text) {
    /** The part of {@code results.json} that tells whose results they are. */
    record Head(@Nullable Provenance provenance) {}

    /** By where the file is. One that has moved is known by its text. */
    boolean owns(Layout layout) throws IOException {
        List<String> lines = isMarked(layout) ? Files.readAllLines(layout.owner()) : List.of();
        if (lines.isEmpty() || !lines.get(0).equals(name)) {
            return false;
        }
        Optional<Provenance> earlier = provenanceOf(layout);
        if (earlier.isEmpty()) {
            return true;
        }
        boolean hasSameText = earlier.get().experiment().equals(text);
        if (lines.size() == 1) {
            return hasSameText || !namesAnotherFile(earlier.get().command());
        }
        Path marked = layout.root().toRealPath().resolve(lines.get(1));
        return Files.exists(marked) ? Files.isSameFile(marked, file) : hasSameText;
    }

    static boolean isMarked(Layout layout) {
        return Files.isRegularFile(layout.owner());
    }

    void mark(Layout layout) throws IOException {
        Path folder = layout.root().toRealPath();
        Path real = file.toRealPath();
        Path way = Objects.equals(folder.getRoot(), real.getRoot()) ? folder.relativize(real) : real;
        WholeFile.writeText(layout.owner(), name + "\n" + way.toString().replace(File.separatorChar, '/') + "\n");
    }

    private boolean namesAnotherFile(String command) throws IOException {
        for (String word : QuotedWords.split(command)) {
            File named = new File(word);
            if (named.isFile() && named.getName().equals(file.toFile().getName())) {
                return !Files.isSameFile(named.toPath(), file);
            }
        }
        return false;
    }

    /** Empty if the run was stopped before its first result. */
    private static Optional<Provenance> provenanceOf(Layout layout) throws IOException {
        try {
            return Optional.ofNullable(Json.read(layout.manifest(), Head.class).provenance());
        } catch (BadInputException | NoSuchFileException damagedOrAbsent) {
            return Optional.empty();
        }
    }
}
