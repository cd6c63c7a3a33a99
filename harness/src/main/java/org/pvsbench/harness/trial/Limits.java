package org.pvsbench.harness.trial;

import java.io.Serializable;

/** What a trial in a child JVM may spend. */
public record Limits(double seconds, long heapMegabytes) implements Serializable {
    /** No end in time, and as much heap as this JVM has. */
    public static Limits widest() {
        return new Limits(Double.POSITIVE_INFINITY, Runtime.getRuntime().maxMemory() >> 20);
    }
}
