package org.pvsbench.harness.run.experiment;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.pvsbench.harness.results.Machine;
import org.pvsbench.harness.results.Provenance;

/** Gathers the provenance of a run that starts now. */
public final class Origin {
    private Origin() {}

    public static Provenance of(Experiment experiment, String command) {
        return new Provenance(
                command,
                Objects.requireNonNullElse(Origin.class.getPackage().getImplementationVersion(), "unpackaged"),
                System.getProperty("pvsbench.commit", ""),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                Machine.current(),
                experiment.conditions().threadsHere(),
                experiment.seeds(),
                experiment.text(),
                experiment.skippedLevels());
    }
}
