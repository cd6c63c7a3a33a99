package org.pvsbench.harness.results;

/** How a trial ended. */
public enum Status {
    OK,
    TIMEOUT,
    OUT_OF_MEMORY,
    FAILED,
    /** The level lacks something that the generator needs. */
    SKIPPED;

    /** Whether the trial should have given a matrix and did not. */
    public boolean isFailure() {
        return this != OK && this != SKIPPED;
    }
}
