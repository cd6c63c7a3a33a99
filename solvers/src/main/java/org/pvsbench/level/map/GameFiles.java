package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.archive.Archive;

/**
 * The files of a game as its compiler finds them, by names such as {@code scripts/base.shader}. Of two with one name, a
 * loose file beats an archive's, a later archive an earlier one, and the level's own folder the one that the user names.
 */
final class GameFiles {
    private interface Loader {
        byte[] read() throws IOException;
    }

    private static final int DEEPEST_FOLDER = 8;

    private final NavigableMap<String, Loader> files = new TreeMap<>();
    private final List<String> folders;

    private GameFiles(List<String> folders) {
        this.folders = folders;
    }

    /** Those in the named folders, of which the first is the one that the user may have named itself. */
    static GameFiles of(Path source, SourceOptions options, String... folders) throws IOException {
        GameFiles found = new GameFiles(List.of(folders));
        if (options.withoutShaders()) {
            return found;
        }
        if (options.gameFiles().isPresent()) {
            found.addNamed(options.gameFiles().get());
        }
        Optional<Path> own = folderHoldingMaps(source);
        if (own.isPresent()) {
            found.addGameFolder(own.get());
        }
        return found;
    }

    boolean has(String name) {
        return files.containsKey(name);
    }

    Set<String> startingWith(String start) {
        return files.subMap(start, start + Character.MAX_VALUE).keySet();
    }

    byte[] read(String name) throws IOException {
        return Objects.requireNonNull(files.get(name)).read();
    }

    private static Optional<Path> folderHoldingMaps(Path source) {
        return Stream.iterate(source.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> nameOf(folder).equals("maps"))
                .findFirst()
                .map(Path::getParent);
    }

    private void addNamed(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        if (Files.isDirectory(path)) {
            for (Path file : children(path)) {
                addLoose(folders.get(0) + "/" + nameOf(file), file);
            }
            if (nameOf(path).equals(folders.get(0))) {
                addFolder(path);
            }
            addGameFolder(path);
        } else if (Archive.isArchiveName(nameOf(path))) {
            addArchive(path);
        } else {
            addLoose(folders.get(0) + "/" + nameOf(path), path);
        }
    }

    private void addGameFolder(Path game) throws IOException {
        List<Path> children = children(game);
        for (Path child : children) {
            // No game loads a .zip, and a damaged download beside the folder must not stop the level.
            if (Archive.isArchiveName(nameOf(child)) && !nameOf(child).endsWith(".zip") && Files.isRegularFile(child)) {
                addArchive(child);
            }
        }
        for (Path child : children) {
            if (folders.contains(nameOf(child))) {
                addFolder(child);
            }
        }
    }

    private void addFolder(Path folder) throws IOException {
        try (Stream<Path> within = Files.walk(folder, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
            within.forEach(file -> addLoose(Archive.plainName(nameOf(folder) + "/" + folder.relativize(file)), file));
        }
    }

    private void addArchive(Path file) throws IOException {
        Archive archive = Archive.open(file);
        archive.names().forEach(name -> files.put(Archive.plainName(name), () -> archive.read(name)));
    }

    private void addLoose(String name, Path file) {
        if (Files.isRegularFile(file)) {
            files.put(name, () -> {
                SizeLimits.checkFileSize(file.toString(), Files.size(file));
                return Files.readAllBytes(file);
            });
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(Comparator.comparing(GameFiles::nameOf)).toList();
        }
    }

    private static String nameOf(Path file) {
        return Archive.plainName(String.valueOf(file.getFileName()));
    }
}
