package org.pvsbench.harness.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.pvsbench.generator.Progress;

/**
 * Shows how far a stage has come and the time left. A terminal gets one line that is redrawn, and erased when the stage
 * ends; a pipe gets a plain line now and then.
 */
final class ProgressPrinter implements Progress {
    private static final Duration TERMINAL_INTERVAL = Duration.ofMillis(250);
    private static final Duration PIPE_INTERVAL = Duration.ofSeconds(5);
    /** A longer line could wrap, and a carriage return would then not reach its start. */
    private static final int TERMINAL_COLUMNS = 79;

    private final PrintWriter err;
    private final boolean enabled;
    private final boolean terminal;
    private final LongSupplier nanoTime;
    private volatile long nextNanos;
    private long stageStartNanos;
    private int columnsDrawn;

    ProgressPrinter(PrintWriter err, boolean enabled) {
        this(err, enabled, isTerminal(), System::nanoTime);
    }

    ProgressPrinter(PrintWriter err, boolean enabled, boolean terminal, LongSupplier nanoTime) {
        this.err = err;
        this.enabled = enabled;
        this.terminal = terminal;
        this.nanoTime = nanoTime;
        stageStartNanos = nanoTime.getAsLong();
        nextNanos = stageStartNanos + intervalNanos();
    }

    @Override
    public void report(String stage, long done, long total) {
        report("", stage, done, total);
    }

    /** For one of several tasks, which starts now, and whose name goes before that of each stage. */
    synchronized Progress of(String task) {
        stageStartNanos = nanoTime.getAsLong();
        nextNanos = stageStartNanos + intervalNanos();
        String prefix = task + ", ";
        return (stage, done, total) -> report(prefix, stage, done, total);
    }

    private void report(String prefix, String stage, long done, long total) {
        long now = nanoTime.getAsLong();
        if (enabled && total > 0 && (done == 0 || done == total || now - nextNanos >= 0)) {
            update(prefix + stage, done, total, now);
        }
    }

    /** Prints a line that stays, unless the user asked for quiet. */
    synchronized void note(String line) {
        if (enabled) {
            warn(line);
        }
    }

    /** Prints a line that stays. */
    synchronized void warn(String line) {
        erase();
        err.println(line);
    }

    /** Call before printing anything else, if a stage may have stopped short of its total. */
    synchronized void erase() {
        if (columnsDrawn > 0) {
            err.print("\r" + " ".repeat(columnsDrawn) + "\r");
            err.flush();
            columnsDrawn = 0;
        }
    }

    private synchronized void update(String stage, long done, long total, long now) {
        if (done == 0) {
            stageStartNanos = now;
        } else if (done >= total) {
            erase();
        } else if (now - nextNanos >= 0 && now - stageStartNanos >= TERMINAL_INTERVAL.toNanos()) {
            nextNanos = now + intervalNanos();
            double secondsLeft = (now - stageStartNanos) / 1e9 * (total - done) / done;
            draw(stage + ": " + 100 * done / total + "%, about " + inWords(secondsLeft) + " left");
        }
    }

    private void draw(String line) {
        if (terminal) {
            erase();
            columnsDrawn = Math.min(line.length(), TERMINAL_COLUMNS);
            err.print(line.substring(line.length() - columnsDrawn));
            err.flush();
        } else {
            err.println(line);
        }
    }

    static String inWords(double seconds) {
        if (seconds < 100) {
            return Math.max(1, Math.round(seconds)) + " s";
        }
        return seconds < 6000
                ? Math.round(seconds / 60) + " min"
                : String.format(Locale.ROOT, "%.1f h", seconds / 3600);
    }

    private long intervalNanos() {
        return (terminal ? TERMINAL_INTERVAL : PIPE_INTERVAL).toNanos();
    }

    /** Java 22 to 24 offer a console even in a pipe, and add {@code isTerminal} to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
