package org.pvsbench.harness.run.trial;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.pvsbench.harness.run.process.Leftovers;
import org.pvsbench.harness.run.process.ProcessTree;
import org.pvsbench.harness.run.process.ScratchFolder;

/** The child JVM. It runs the trials that arrive on standard input, and ends the moment that its parent does. */
final class ChildMain {
    private static final long PROGRESS_INTERVAL_NANOS = Duration.ofMillis(250).toNanos();

    private final PrintStream parent = System.out;
    private final BlockingQueue<Trial> orders = new LinkedBlockingQueue<>();
    private volatile long nextProgressNanos = System.nanoTime();

    private ChildMain() {}

    public static void main(String[] args) throws InterruptedException {
        ScratchFolder.adopt(Path.of(args[0]));
        ChildMain child = new ChildMain();
        InputStream fromParent = System.in;
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        Thread listener = new Thread(() -> child.listen(fromParent), "pvsbench-orders");
        listener.setDaemon(true);
        listener.start();
        try {
            child.work();
        } catch (RuntimeException | Error e) {
            System.err.println("pvsbench: the child JVM broke down: " + e);
            child.stop();
        }
    }

    private void work() throws InterruptedException {
        TrialRunner runner = new TrialRunner(new SceneCache());
        while (true) {
            Outcome outcome = runner.run(orders.take(), this::advanced, phase -> send(new Message.Began(phase)));
            send(new Message.Finished(outcome));
        }
    }

    /** The system closes the pipe even when the parent is killed outright. */
    private void listen(InputStream fromParent) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(fromParent, StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                orders.add(((Message.Order) Message.fromLine(line)).trial());
            }
        } catch (IOException e) {
            System.err.println("pvsbench: the child JVM cannot read its orders: " + e);
        } finally {
            stop();
        }
    }

    /** Speaks seldom, since it is on the clock. */
    private void advanced(String stage, long done, long total) {
        long now = System.nanoTime();
        if (done == 0 || now - nextProgressNanos >= 0) {
            send(new Message.Advanced(stage, done, total));
        }
    }

    private void send(Message message) {
        nextProgressNanos = System.nanoTime() + PROGRESS_INTERVAL_NANOS;
        parent.println(message.toLine());
        parent.flush();
    }

    private void stop() {
        Leftovers.clear();
        ProcessTree.killDescendants(ProcessHandle.current());
        Runtime.getRuntime().halt(1);
    }
}
