package org.pvsbench.harness.run.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program with all that it starts. Where the system has {@code setsid}, the family is a process group, which holds
 * even orphans. A watchdog kills the group when its pipe from this JVM closes, and the system closes that however the
 * JVM ends. Members are also noted while their parents live, for other systems and for those that leave the group.
 */
final class ProcessFamily implements AutoCloseable {
    private static final Optional<String> SETSID = Program.lookUp("setsid", Path.of(""))
            .map(found -> found.executable().toString());
    private static final String WATCHDOG = "read group && { read end; kill -s KILL -- \"-$group\"; }";

    /** Listing descendants reads all the system's processes, so it may take only one part in this many of the time. */
    private static final int TIME_PER_LISTING_TIME = 20;

    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
    private final @Nullable Process watchdog;
    private final Runnable cleanUp = this::kill;
    private @Nullable ProcessHandle head;
    private long nextListingNanos = System.nanoTime();
    private long peakBytes;

    ProcessFamily() throws IOException {
        watchdog = SETSID.isEmpty()
                ? null
                : new ProcessBuilder(SETSID.get(), "/bin/sh", "-c", WATCHDOG)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
        Leftovers.add(cleanUp);
    }

    /** The program reads no input, and its errors join its output. */
    synchronized Process start(List<String> command, Path folder) throws IOException {
        Process process = new ProcessBuilder(
                        Stream.concat(SETSID.stream(), command.stream()).toList())
                .directory(folder.toAbsolutePath().toFile())
                .redirectErrorStream(true)
                .start();
        head = process.toHandle();
        members.add(head);
        if (watchdog != null) {
            watchdog.getOutputStream().write((process.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
            watchdog.getOutputStream().flush();
        }
        process.getOutputStream().close();
        return process;
    }

    /** Notes new members, and the memory that all hold now. */
    void observe() {
        long now = System.nanoTime();
        if (head != null && now - nextListingNanos >= 0) {
            members.removeIf(member -> !member.isAlive());
            head.descendants().forEach(members::add);
            nextListingNanos = now + TIME_PER_LISTING_TIME * (System.nanoTime() - now);
        }
        long together = 0;
        for (ProcessHandle member : members) {
            ProcFiles.childrenOf(member).forEach(members::add);
            ProcFiles.Memory memory = ProcFiles.memoryOf(member);
            together += memory.residentBytes();
            peakBytes = Math.max(peakBytes, Math.max(together, memory.highestBytes()));
        }
    }

    /** Empty if the system does not tell, or the program ended before the first look. */
    OptionalLong peakBytes() {
        return peakBytes > 0 ? OptionalLong.of(peakBytes) : OptionalLong.empty();
    }

    synchronized void kill() {
        members.stream().filter(ProcessHandle::isAlive).forEach(ProcessTree::kill);
        members.clear();
        if (watchdog != null) {
            try {
                watchdog.getOutputStream().close();
            } catch (IOException watchdogIsGone) {
                // The members that were noted are dead all the same.
            }
            watchdog.onExit().join();
        }
    }

    @Override
    public void close() {
        kill();
        Leftovers.remove(cleanUp);
    }
}
