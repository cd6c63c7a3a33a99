package org.pvsbench.harness.run.process;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;

/** An executable that is started in a folder, with no shell. */
public record Program(Path executable, Path folder) {
    /** The program is looked at this often at first, and less often the longer it has run. */
    private static final long SHORTEST_WAIT_MILLIS = 4;

    private static final long LONGEST_WAIT_MILLIS = 50;
    private static final int LOOKS_PER_RUN = 200;

    /**
     * How a run ended.
     *
     * @param cpuNanos with that of the children which the program waited for; only Linux tells
     * @param peakBytes the most resident memory that it and its children held at once; only Linux tells
     * @param lastWords the end of what it printed, as a clause to follow a message; empty if it was silent
     */
    public record Ending(int status, long wallNanos, OptionalLong cpuNanos, OptionalLong peakBytes, String lastWords) {}

    /** A bare name is looked up on the PATH, and any other is relative to the folder. */
    public static Program find(String name, Path folder) {
        return lookUp(name, folder)
                .orElseThrow(() -> new BadInputException("there is no executable '" + name + "' "
                        + (isBare(name) ? "on the PATH; for one in the folder, write ./" + name : "from " + folder)));
    }

    static Optional<Program> lookUp(String name, Path folder) {
        Stream<Path> places = isBare(name)
                ? Arrays.stream(Objects.requireNonNullElse(System.getenv("PATH"), "")
                                .split(File.pathSeparator))
                        .map(folder::resolve)
                : Stream.of(folder);
        return places.flatMap(place -> Stream.of(place.resolve(name), place.resolve(name + ".exe")))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Program(file.toAbsolutePath(), folder));
    }

    private static boolean isBare(String name) {
        return new File(name).getParent() == null;
    }

    /**
     * Runs it to its end, and kills what it leaves running.
     *
     * @param goOn called while it runs; it gives the run up by throwing
     */
    public Ending run(List<String> arguments, Runnable goOn) throws IOException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, executable.toString());
        try (ProcessFamily family = new ProcessFamily()) {
            OptionalLong cpuBefore = ProcFiles.cpuNanosOfChildren();
            long start = System.nanoTime();
            Process process = family.start(command, folder);
            LastWords printed = new LastWords(process.getInputStream());
            long end = awaitEnd(process, family, goOn);
            OptionalLong cpuAfter = ProcFiles.cpuNanosOfChildren();
            family.kill();
            return new Ending(
                    process.exitValue(),
                    end - start,
                    cpuAfter.isPresent() ? OptionalLong.of(cpuAfter.getAsLong() - cpuBefore.orElseThrow()) : cpuAfter,
                    family.peakBytes(),
                    printed.asClause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while " + executable + " ran");
        }
    }

    /** Returns the moment that it ended. */
    private static long awaitEnd(Process process, ProcessFamily family, Runnable goOn) throws InterruptedException {
        CompletableFuture<Long> endNanos = process.onExit().thenApply(ended -> System.nanoTime());
        long waited = 0;
        for (long wait = 1; !process.waitFor(wait, TimeUnit.MILLISECONDS); waited += wait) {
            goOn.run();
            family.observe();
            wait = Math.max(SHORTEST_WAIT_MILLIS, Math.min(LONGEST_WAIT_MILLIS, waited / LOOKS_PER_RUN));
        }
        return Math.min(System.nanoTime(), endNanos.join());
    }
}
