package org.pvsbench.harness.report;

import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;

/** Which of a trial's times a report uses. */
public enum Clock {
    WALL("Wall-clock time", ""),
    CPU("CPU time", "summed over threads"),
    /** What an external program claims for its solving alone. */
    REPORTED("Solving time", "self-reported where given, else wall-clock");

    private final String title;
    private final String detail;

    Clock(String title, String detail) {
        this.title = title;
        this.detail = detail;
    }

    @Nullable
    Double secondsOf(Run.Work work) {
        return switch (this) {
            case WALL -> work.seconds();
            case CPU -> work.cpuSeconds();
            case REPORTED -> work.reportedSeconds() == null ? work.seconds() : work.reportedSeconds();
        };
    }

    Axis axis() {
        return Axis.logarithmic(title, detail, Unit.SECONDS);
    }

    /** As the start of a sentence. */
    String words() {
        return axis().fullTitle();
    }
}
