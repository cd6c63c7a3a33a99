package org.pvsbench.sampling;

/** Which cells a line of sight counts as seen. */
public enum Credit {
    /** The cell whose wall stops it. A cell without walls is never found. */
    HIT,
    /** Every cell that it enters. */
    CROSSED
}
