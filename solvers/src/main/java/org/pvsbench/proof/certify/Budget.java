package org.pvsbench.proof.certify;

import org.pvsbench.io.BadInputException;

/**
 * When to stop narrowing the gap: at whichever limit comes first, or when no pair is undecided.
 *
 * @param work steps of the exact search; without a limit of seconds the result repeats exactly
 * @param workPerPair further steps for each pair that a level's flood keeps, since the flood's own work follows those
 * @param seconds on the clock
 */
public record Budget(long work, long workPerPair, double seconds) {
    /** A level's. It settles every real level tried, and where it does not, costs a few times as much as the flood. */
    public static final Budget DEFAULT = new Budget(20_000_000, 100, Double.POSITIVE_INFINITY);

    public Budget {
        if (work < 0) {
            throw new BadInputException("the work budget must be 0 or more, not " + work);
        }
        if (!(seconds > 0)) {
            throw new BadInputException("the time budget must be more than 0 seconds, not " + seconds);
        }
    }

    public Budget(long work, double seconds) {
        this(work, 0, seconds);
    }

    public static Budget ofWork(long work) {
        return new Budget(work, Double.POSITIVE_INFINITY);
    }

    public static Budget ofSeconds(double seconds) {
        return new Budget(Long.MAX_VALUE, seconds);
    }

    public Budget withSeconds(double other) {
        return new Budget(work, workPerPair, other);
    }

    /** The steps allowed on a level whose upper bound begins with that many pairs. */
    long workFor(long pairs) {
        return work + Math.min(Long.MAX_VALUE - work, workPerPair * pairs);
    }
}
