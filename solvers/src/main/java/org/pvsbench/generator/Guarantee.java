package org.pvsbench.generator;

/** Which way a generator's errors fall. */
public enum Guarantee {
    /** Every visible pair is present, and some hidden ones may be. */
    CONSERVATIVE,
    /** Every pair present is visible, and some visible ones may be missing. */
    SAMPLED,
    /** Errors of both kinds are possible. */
    NONE
}
