package org.pvsbench.harness.run.trial;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.pvsbench.harness.run.plugin.Code;
import org.pvsbench.harness.run.process.ProcessTree;
import org.pvsbench.harness.run.process.ScratchFolder;

/** The parent's end of one child JVM. */
final class ChildProcess {
    /** The parent's JVM options that bear on speed or results. Heap sizes are the child's own. */
    private static final String INHERITED = "(-D|-XX:|-Xss|-Xlog:disable|-ea|--add-|--enable-).*";

    private static final int GRACE_SECONDS = 2;

    private final Process process;
    private final long heapMegabytes;
    /** The child's temporary folder, since a child that is killed cannot tidy up. */
    private final ScratchFolder scratch;

    private final BlockingQueue<Message> messages = new LinkedBlockingQueue<>();

    ChildProcess(long heapMegabytes) throws IOException {
        scratch = ScratchFolder.create();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches(INHERITED))
                .forEach(command::add);
        command.addAll(List.of("-Xmx" + heapMegabytes + "m", "-Djava.io.tmpdir=" + scratch.path()));
        command.addAll(List.of(
                "-cp", classPath(), ChildMain.class.getName(), scratch.path().toString()));
        this.process = new ProcessBuilder(command).start();
        this.heapMegabytes = heapMegabytes;
        inBackground(this::readMessages);
        inBackground(this::relayErrors);
    }

    /** Under a host such as Spark, the JVM's class path is the host's, and pvsbench is one jar that it has loaded. */
    private static String classPath() {
        return ChildMain.class.getClassLoader().equals(ClassLoader.getSystemClassLoader())
                ? System.getProperty("java.class.path")
                : Code.locationOf(ChildMain.class).toString();
    }

    long heapMegabytes() {
        return heapMegabytes;
    }

    void send(Message message) {
        try {
            Writer out = process.outputWriter(StandardCharsets.UTF_8);
            out.write(message.toLine() + "\n");
            out.flush();
        } catch (IOException childIsGone) {
            messages.add(new Message.Ended());
        }
    }

    /** The next message, or nothing if none comes in time. */
    Optional<Message> receive(double seconds) throws InterruptedIOException {
        try {
            return Optional.ofNullable(messages.poll((long) (seconds * 1e9), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while a trial ran");
        }
    }

    /** Ends the child and all that it started. Returns its exit status. */
    int end() {
        // At the end of its input the child kills its programs, whose orphans cannot be traced from here.
        try {
            process.getOutputStream().close();
        } catch (IOException childIsGone) {
            // So much the better.
        }
        process.onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        ProcessTree.kill(process.toHandle());
        int status = process.onExit().join().exitValue();
        scratch.close();
        return status;
    }

    private void readMessages() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.contains(Message.MARK)) {
                    messages.add(Message.fromLine(line));
                } else {
                    System.err.println(line);
                }
            }
        } catch (IOException | IllegalArgumentException cutShort) {
            // The child died in mid-line, which the message below reports.
        } finally {
            messages.add(new Message.Ended());
        }
    }

    /** The user has already had the warning about incubator modules from the parent. */
    private void relayErrors() {
        try (BufferedReader lines = process.errorReader(StandardCharsets.UTF_8)) {
            lines.lines()
                    .filter(line -> !line.startsWith("WARNING: Using incubator"))
                    .forEach(System.err::println);
        } catch (IOException | UncheckedIOException childIsGone) {
            // Nothing more will come.
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "pvsbench-child-reader");
        thread.setDaemon(true);
        thread.start();
    }
}
