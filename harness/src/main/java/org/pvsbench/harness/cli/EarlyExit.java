package org.pvsbench.harness.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.run.process.Leftovers;

/** Keeps a plug-in's {@code System.exit(0)} from passing for success. Java 25 offers no way to forbid the call. */
final class EarlyExit {
    private static volatile boolean isExpected;

    private EarlyExit() {}

    static void watch() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!isExpected) {
                caller().ifPresent(EarlyExit::fail);
            }
        }));
    }

    static void exit(int status) {
        isExpected = true;
        System.exit(status);
    }

    /** Empty if a signal is ending the JVM, or an error that nothing caught. */
    private static Optional<StackTraceElement> caller() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(stack ->
                        Arrays.stream(stack).dropWhile(frame -> !isExit(frame)).dropWhile(EarlyExit::isExit))
                .findFirst();
    }

    private static boolean isExit(StackTraceElement frame) {
        return frame.getMethodName().equals("exit")
                && List.of("java.lang.Runtime", "java.lang.System").contains(frame.getClassName());
    }

    private static void fail(StackTraceElement caller) {
        System.err.println("pvsbench: " + caller + " called System.exit before the work was done");
        Leftovers.clear();
        Runtime.getRuntime().halt(Subcommand.FAULT_FOUND);
    }
}
