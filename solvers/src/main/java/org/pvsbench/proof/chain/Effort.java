package org.pvsbench.proof.chain;

import java.util.function.LongPredicate;

/** Counts the steps of one search against its limit. A step is one exit tried, or about as much other work. */
public final class Effort {
    private static final long STEPS_BETWEEN_POLLS = 4096;

    private final LongPredicate stop;
    private long limit;
    private long spent;
    private long nextPoll;

    /** Asks {@code stop} now and then with the steps so far, for the sake of a budget, a clock or a cancellation. */
    public Effort(long limit, LongPredicate stop) {
        this.limit = limit;
        this.stop = stop;
    }

    public static Effort upTo(long limit) {
        return new Effort(limit, steps -> false);
    }

    void spend(int steps) {
        spent += steps;
    }

    public boolean isUsedUp() {
        if (spent >= nextPoll) {
            nextPoll = spent + STEPS_BETWEEN_POLLS;
            limit = stop.test(spent) ? 0 : limit;
        }
        return spent >= limit;
    }

    public long spent() {
        return spent;
    }
}
