package org.pvsbench.harness.cli;

import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Option;

/** The options that limit a certificate's effort. */
final class BudgetOptions {
    @Option(
            names = "--work",
            paramLabel = "N",
            description = "Stop after N steps of the exact search; the result repeats exactly (default: enough for"
                    + " most scenes and at most some minutes, unless --seconds is given).")
    private @Nullable Long work;

    @Option(names = "--seconds", paramLabel = "N", description = "Stop searching after N seconds.")
    private @Nullable Double seconds;

    Budget budget(Scene scene) {
        if (seconds == null) {
            return work == null ? Certifier.defaultBudget(scene) : Budget.ofWork(work);
        }
        return new Budget(work == null ? Long.MAX_VALUE : work, seconds);
    }
}
