package org.pvsbench.proof.certify;

import org.pvsbench.io.BadInputException;

/**
 * When to stop narrowing the gap: at whichever limit comes first, or when no pair is undecided.
 *
 * @param work steps of the exact search; with this limit alone the result repeats exactly
 * @param seconds on the clock, for everything but the final check of the witnesses
 */
public record Budget(long work, double seconds) {
    /** Enough to settle levels of several thousand cells, and about a minute of one processor where it is not. */
    public static final long DEFAULT_WORK = 100_000_000;

    public static final Budget DEFAULT = ofWork(DEFAULT_WORK);

    public Budget {
        if (work < 0) {
            throw new BadInputException("the work budget must be 0 or more, not " + work);
        }
        if (!(seconds > 0)) {
            throw new BadInputException("the time budget must be more than 0 seconds, not " + seconds);
        }
    }

    public static Budget ofWork(long work) {
        return new Budget(work, Double.POSITIVE_INFINITY);
    }

    public static Budget ofSeconds(double seconds) {
        return new Budget(Long.MAX_VALUE, seconds);
    }
}
