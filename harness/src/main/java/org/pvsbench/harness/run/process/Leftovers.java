package org.pvsbench.harness.run.process;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The processes and scratch folders that must go if the JVM ends in mid-work, as it does on Ctrl-C. */
public final class Leftovers {
    /** The latest first, so that a program dies before its folder goes. */
    private static final Deque<Runnable> CLEAN_UPS = new ConcurrentLinkedDeque<>();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Leftovers::clear));
        } catch (IllegalStateException alreadyEnding) {
            // Then nothing was started.
        }
    }

    private Leftovers() {}

    public static void add(Runnable cleanUp) {
        CLEAN_UPS.addFirst(cleanUp);
    }

    public static void remove(Runnable cleanUp) {
        CLEAN_UPS.remove(cleanUp);
    }

    /** Call this before a halt, which runs no hooks. */
    public static void clear() {
        CLEAN_UPS.forEach(Runnable::run);
    }
}
