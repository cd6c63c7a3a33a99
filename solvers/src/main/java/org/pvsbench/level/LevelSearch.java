package org.pvsbench.level;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.LevelFile.Address;
import org.pvsbench.level.archive.Archive;
import org.pvsbench.level.mesh.MeshFiles;

/** Finds the levels that an archive, a folder or a glob stands for, in the order of their names. */
final class LevelSearch {
    /** Files that differ only in these endings are one level, and the first kind present stands for it. */
    private static final List<String> KINDS = List.of(".bsp", ".map", ".csg", ".prt");

    private LevelSearch() {}

    /** Anything else stands for itself, and opening it will say what is wrong with it. */
    static List<String> expand(String argument) throws IOException {
        Optional<Address> address = Address.parse(argument);
        if (address.isPresent()) {
            return isPattern(address.get().entry()) ? inArchive(address.get()) : List.of(argument);
        }
        // As a File, since Windows refuses to make a Path of a name with a star in it.
        if (isPattern(argument) && !new File(argument).exists()) {
            return amongFiles(matching(argument));
        }
        if (Files.isDirectory(Path.of(argument))) {
            return amongFiles(filesUnder(Path.of(argument), Integer.MAX_VALUE));
        }
        return Archive.isArchiveName(argument) ? inArchive(Path.of(argument)) : List.of(argument);
    }

    private static List<String> inArchive(Address address) throws IOException {
        Archive archive = LevelFile.openArchive(address.archive());
        if (archive.find(address.entry()).isPresent()) {
            return List.of(address.archive() + ":" + address.entry());
        }
        PathMatcher pattern = glob(Archive.plainName(address.entry()));
        return inArchive(address.archive(), entry -> pattern.matches(Path.of(entry)));
    }

    /** Quake keeps its boxes of ammunition and health among the levels, as {@code maps/b_*.bsp}. */
    private static List<String> inArchive(Path archive) throws IOException {
        boolean isPak = LevelFile.extensionOf(archive.toString()).equals(".pak");
        return inArchive(archive, entry -> !(isPak && entry.startsWith("maps/b_")));
    }

    /** Entries are put to {@code wanted} by their {@link Archive#plainName}. */
    private static List<String> inArchive(Path archive, Predicate<String> wanted) throws IOException {
        return LevelFile.openArchive(archive).names().stream()
                .filter(entry -> isLevel(Archive.plainName(entry)) && wanted.test(Archive.plainName(entry)))
                .sorted()
                .map(entry -> archive + ":" + entry)
                .toList();
    }

    private static boolean isLevel(String entry) {
        return entry.endsWith(".bsp") && !isByProduct(entry.substring(entry.lastIndexOf('/') + 1));
    }

    /** A damaged archive stands for itself, so that it keeps no other level from being found. */
    private static List<String> inArchiveAmongOthers(Path archive) {
        try {
            return inArchive(archive);
        } catch (BadInputException | IOException toldWhenOpened) {
            return List.of(archive.toString());
        }
    }

    private static List<String> amongFiles(List<Path> files) {
        Map<String, Integer> bestKind = new HashMap<>();
        for (Path file : files) {
            if (kindOf(file) >= 0) {
                bestKind.merge(levelOf(file), kindOf(file), Math::min);
            }
        }
        // Among levels a mesh is more likely a model of the game, or an export, unless it has view cells.
        boolean hasLevels =
                !bestKind.isEmpty() || files.stream().anyMatch(file -> Archive.isArchiveName(file.toString()));
        List<String> levels = new ArrayList<>();
        for (Path file : files) {
            if (Archive.isArchiveName(file.toString())) {
                levels.addAll(inArchiveAmongOthers(file));
            } else if (Integer.valueOf(kindOf(file)).equals(bestKind.get(levelOf(file)))) {
                levels.add(file.toString());
            } else if (MeshFiles.isMeshName(file.toString())
                    && (!hasLevels || Files.exists(MeshFiles.cellsBeside(file)))) {
                levels.add(file.toString());
            }
        }
        return levels;
    }

    /** The same for all the files of one level. */
    private static String levelOf(Path file) {
        return file.getParent() + "/"
                + LevelFile.stemOf(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT);
    }

    private static List<Path> matching(String pattern) throws IOException {
        Deque<String> names = new ArrayDeque<>();
        File folder = new File(pattern);
        for (; folder != null && !folder.isDirectory(); folder = folder.getParentFile()) {
            names.addFirst(folder.getName());
        }
        Path start = folder == null ? Path.of("") : folder.toPath();
        String rest = String.join("/", names);
        PathMatcher matcher = glob(rest);
        int depth = rest.contains("**") ? Integer.MAX_VALUE : names.size();
        return filesUnder(start, depth).stream()
                .filter(file -> matcher.matches(start.relativize(file)))
                .toList();
    }

    private static List<Path> filesUnder(Path folder, int depth) throws IOException {
        try (Stream<Path> all = Files.walk(folder.resolve("."), depth)) {
            return all.filter(file -> Files.isRegularFile(file) && !isByProduct(String.valueOf(file.getFileName())))
                    .map(file -> folder.resolve(folder.resolve(".").relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    /** macOS writes a {@code ._NAME.bsp} for each level that it packs, and ericw-tools a {@code NAME.leak.prt}. */
    private static boolean isByProduct(String fileName) {
        return fileName.startsWith(".") || fileName.endsWith(".leak.prt");
    }

    /** As in a shell, two stars and a slash stand for any number of folders, none included. Java wants at least one. */
    private static PathMatcher glob(String pattern) {
        try {
            PathMatcher deep = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
            PathMatcher shallow = FileSystems.getDefault().getPathMatcher("glob:" + pattern.replace("**/", ""));
            return path -> deep.matches(path) || shallow.matches(path);
        } catch (PatternSyntaxException e) {
            throw new BadInputException(pattern + ": no such file, and not a pattern: " + e.getDescription(), e);
        }
    }

    private static int kindOf(Path file) {
        return KINDS.indexOf(LevelFile.extensionOf(file.toString()));
    }

    private static boolean isPattern(String name) {
        return name.chars().anyMatch(c -> "*?[{".indexOf(c) >= 0);
    }
}
