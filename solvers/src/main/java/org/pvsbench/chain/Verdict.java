package org.pvsbench.chain;

import org.pvsbench.scene.Witness;

/** What is known of the lines through a chain, or between two cells. */
public sealed interface Verdict {
    Verdict BLOCKED = new Blocked();
    Verdict UNDECIDED = new Undecided();

    /** Here is one, and the exact checker accepts it. */
    record Seen(Witness witness) implements Verdict {}

    /** There is none. */
    record Blocked() implements Verdict {}

    /** The effort allowed did not settle it. */
    record Undecided() implements Verdict {}
}
