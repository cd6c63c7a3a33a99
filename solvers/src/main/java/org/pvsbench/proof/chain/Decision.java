package org.pvsbench.proof.chain;

import org.pvsbench.scene.Witness;

/** What is known of the lines through a chain, or between two cells. */
public sealed interface Decision {
    Decision BLOCKED = new Blocked();
    Decision UNDECIDED = new Undecided();

    /** Here is one, and the exact checker accepts it. */
    record Seen(Witness witness) implements Decision {}

    /** There is none. */
    record Blocked() implements Decision {}

    /** The effort allowed did not settle it. */
    record Undecided() implements Decision {}
}
