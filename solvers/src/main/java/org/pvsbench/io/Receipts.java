package org.pvsbench.io;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What pvsbench has written in a folder: a hidden list with a line for each write, in the format of {@code sha256sum}.
 * A line is appended before its file is replaced, so a kill at any moment leaves a file that has its receipt, and
 * commands that share a folder need no lock. A receipt that is lost only makes the next command ask.
 */
final class Receipts {
    private static final String NAME = ".pvsbench-written";
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)");

    /** How many lines of earlier writes the list may hold for each file, on average. */
    private static final int MOST_LINES_PER_FILE = 8;

    private final Path folder;
    private final Map<String, Set<String>> hashesOfName = new TreeMap<>();

    Receipts(Path folder) throws IOException {
        this.folder = folder;
        read();
    }

    synchronized boolean knows(Path file) {
        return hashesOfName.containsKey(nameOf(file));
    }

    /** Whether the file is as pvsbench wrote it. Before it says no, it looks for the receipts of other processes. */
    synchronized boolean match(Path file) throws IOException {
        String hash = Sha256.of(file);
        if (!hashesOf(nameOf(file)).contains(hash)) {
            read();
        }
        return hashesOf(nameOf(file)).contains(hash);
    }

    /** The files that have a receipt and still exist, relative to the folder. */
    synchronized List<String> names() {
        return hashesOfName.keySet().stream()
                .filter(name -> new File(folder.toFile(), name).isFile())
                .toList();
    }

    synchronized void add(Path file, String hash) throws IOException {
        if (!hashesOf(nameOf(file)).contains(hash)) {
            Files.writeString(list(), line(hash, nameOf(file)), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            remember(nameOf(file), hash);
        }
    }

    /** Keeps the list from growing for ever, by dropping the lines that no file matches any longer. */
    synchronized void prune() throws IOException {
        List<String> names = names();
        if (hashesOfName.values().stream().mapToInt(Set::size).sum() <= MOST_LINES_PER_FILE * (names.size() + 1)) {
            return;
        }
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            Set<String> hashes = hashesOf(name);
            String now = Sha256.of(folder.resolve(name));
            // A changed file keeps one line, which marks it as changed.
            hashes.stream()
                    .filter(hash -> hash.equals(now) || !hashes.contains(now))
                    .limit(1)
                    .forEach(hash -> text.append(line(hash, name)));
        }
        try (Draft draft = Draft.beside(list())) {
            draft.fill(out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
            draft.replace(list());
        }
        hashesOfName.clear();
        read();
    }

    private void read() throws IOException {
        if (Files.isRegularFile(list())) {
            new String(Files.readAllBytes(list()), StandardCharsets.UTF_8)
                    .lines()
                    .map(LINE::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> remember(line.group(2), line.group(1)));
        }
    }

    private void remember(String name, String hash) {
        hashesOfName.computeIfAbsent(name, first -> new LinkedHashSet<>()).add(hash);
    }

    private Set<String> hashesOf(String name) {
        return hashesOfName.getOrDefault(name, Set.of());
    }

    private String nameOf(Path file) {
        return folder.relativize(file)
                .toString()
                .replace(File.separatorChar, '/')
                .replaceAll("\\R", "?");
    }

    private static String line(String hash, String name) {
        return hash + "  " + name + "\n";
    }

    private Path list() {
        return folder.resolve(NAME);
    }
}
