package org.pvsbench.proof.chain;

import java.util.function.BooleanSupplier;

/** Counts the steps of one search against its limit. A step is one portal tried, or one condition weighed. */
public final class Effort {
    private static final long STEPS_BETWEEN_POLLS = 4096;

    private final BooleanSupplier stop;
    private long limit;
    private long spent;
    private long nextPoll;

    /** Asks {@code stop} now and then, for the sake of a clock or a cancellation. */
    public Effort(long limit, BooleanSupplier stop) {
        this.limit = limit;
        this.stop = stop;
    }

    public static Effort upTo(long limit) {
        return new Effort(limit, () -> false);
    }

    void spend(int steps) {
        spent += steps;
    }

    boolean isUsedUp() {
        if (spent >= nextPoll) {
            nextPoll = spent + STEPS_BETWEEN_POLLS;
            limit = stop.getAsBoolean() ? 0 : limit;
        }
        return spent >= limit;
    }

    public long spent() {
        return spent;
    }
}
