package org.pvsbench.io;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What pvsbench has written in a folder: a hidden list with a line for each write, in the format of {@code sha256sum}.
 * A line is appended before its file is replaced, so a kill at any moment leaves a file that has its receipt, and
 * commands that share a folder need no lock. A receipt that is lost only makes the next command ask.
 */
record Receipts(Path folder) {
    private static final String NAME = ".pvsbench-written";
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)");

    /** How many lines of earlier writes the list may hold for each file, on average. */
    private static final int MOST_LINES_PER_FILE = 8;

    /** The hashes that the file has had; empty if pvsbench is not known to have written it. */
    Set<String> of(Path file) throws IOException {
        return read().getOrDefault(nameOf(file), Set.of());
    }

    /** The files that have a receipt and still exist, relative to the folder. */
    List<String> names() throws IOException {
        return read().keySet().stream()
                .filter(name -> new File(folder.toFile(), name).isFile())
                .toList();
    }

    void add(Path file, String hash) throws IOException {
        Files.writeString(list(), line(hash, nameOf(file)), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Keeps the list from growing for ever, by dropping the lines that no file matches any longer. */
    void prune() throws IOException {
        Map<String, Set<String>> receipts = read();
        List<String> names = names();
        if (receipts.values().stream().mapToInt(Set::size).sum() <= MOST_LINES_PER_FILE * (names.size() + 1)) {
            return;
        }
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            Set<String> hashes = receipts.getOrDefault(name, Set.of());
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
    }

    private Map<String, Set<String>> read() throws IOException {
        Map<String, Set<String>> hashes = new LinkedHashMap<>();
        if (Files.isRegularFile(list())) {
            new String(Files.readAllBytes(list()), StandardCharsets.UTF_8)
                    .lines()
                    .map(LINE::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> hashes.computeIfAbsent(line.group(2), name -> new LinkedHashSet<>())
                            .add(line.group(1)));
        }
        return hashes;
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
