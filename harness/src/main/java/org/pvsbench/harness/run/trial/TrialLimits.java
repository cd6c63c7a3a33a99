package org.pvsbench.harness.run.trial;

import java.io.Serializable;

/** What a trial in a child JVM may spend. */
public record TrialLimits(double seconds, long heapMegabytes) implements Serializable {
    /** No end in time, and as much heap as this JVM has. */
    public static TrialLimits widest() {
        return new TrialLimits(Double.POSITIVE_INFINITY, Runtime.getRuntime().maxMemory() >> 20);
    }
}
