package org.pvsbench.harness.run.external;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.run.plugin.ProcessTree;
import org.pvsbench.io.BadInputException;

/** An executable that is started in a folder, with no shell. */
record Program(Path executable, Path folder) {
    private static final long WATCH_INTERVAL_MILLIS = 200;
    private static final int LAST_WORDS_BYTES = 400;
    /** Linux reports to programs in ticks of 10 ms, whatever the kernel's own rate. */
    private static final long NANOS_PER_TICK = 10_000_000;
    /** The place of {@code cutime} in /proc/PID/stat, counted from the field after the name. {@code cstime} is next. */
    private static final int CHILDREN_TIME_FIELD = 13;

    /** The CPU time includes that of the children which the program waited for. */
    record Times(long wallNanos, OptionalLong cpuNanos) {}

    /** A bare name is looked up on the PATH, and any other is relative to the folder. */
    static Program find(String name, Path folder) {
        boolean isBare = new File(name).getParent() == null;
        Stream<Path> places = isBare
                ? Arrays.stream(Objects.requireNonNullElse(System.getenv("PATH"), "")
                                .split(File.pathSeparator))
                        .map(folder::resolve)
                : Stream.of(folder);
        return places.flatMap(place -> Stream.of(place.resolve(name), place.resolve(name + ".exe")))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Program(file, folder))
                .orElseThrow(() -> new BadInputException("external: there is no executable '" + name + "' "
                        + (isBare ? "on the PATH; for one in the folder, write ./" + name : "from " + folder)));
    }

    /** Whatever it prints goes to the log. It must end with status 0, and what it leaves running is killed. */
    Times run(List<String> arguments, Path log, Context context) throws IOException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, executable.toString());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        OptionalLong cpuBefore = cpuNanosOfChildren();
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        long wallNanos = awaitEnd(process, context) - start;
        OptionalLong cpuAfter = cpuNanosOfChildren();
        if (process.exitValue() != 0) {
            throw new BadInputException(
                    executable.getFileName() + " ended with status " + process.exitValue() + lastWords(log));
        }
        return new Times(
                wallNanos,
                cpuAfter.isPresent() ? OptionalLong.of(cpuAfter.getAsLong() - cpuBefore.orElseThrow()) : cpuAfter);
    }

    /** Returns the moment that it ended. Its children are noted on the way, since orphans cannot be traced. */
    private static long awaitEnd(Process process, Context context) throws InterruptedIOException {
        CompletableFuture<Long> endNanos = process.onExit().thenApply(ended -> System.nanoTime());
        Set<ProcessHandle> family = new HashSet<>();
        try {
            while (!process.waitFor(WATCH_INTERVAL_MILLIS, TimeUnit.MILLISECONDS)) {
                context.checkCancelled();
                process.descendants().forEach(family::add);
            }
            return Math.min(System.nanoTime(), endNanos.join());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while an external program ran");
        } finally {
            Stream.concat(Stream.of(process.toHandle()), family.stream())
                    .filter(ProcessHandle::isAlive)
                    .forEach(ProcessTree::kill);
        }
    }

    /** Of all the children of this JVM that have ended, and theirs. Only Linux tells. */
    private static OptionalLong cpuNanosOfChildren() throws IOException {
        Path stat = Path.of("/proc/self/stat");
        if (!Files.isReadable(stat)) {
            return OptionalLong.empty();
        }
        String line = Files.readString(stat, StandardCharsets.ISO_8859_1);
        String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
        return OptionalLong.of(NANOS_PER_TICK
                * (Long.parseLong(fields[CHILDREN_TIME_FIELD]) + Long.parseLong(fields[CHILDREN_TIME_FIELD + 1])));
    }

    /** The end of what the program printed, on one line, to follow a message. */
    static String lastWords(Path log) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - LAST_WORDS_BYTES));
            String words = new String(in.readNBytes(LAST_WORDS_BYTES), StandardCharsets.UTF_8)
                    .replaceAll("[\\s\\p{Cntrl}]+", " ")
                    .strip();
            return words.isEmpty() ? "" : "; its last words: " + words;
        }
    }
}
