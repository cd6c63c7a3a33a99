package org.pvsbench.method.flood;

/**
 * When a flood turns to its two shortcuts.
 *
 * @param wideRow the cells in a row from which {@link RimLines} are cast
 * @param stepsBeforeLooking the steps spent on the chains from one link, after which it gets a {@link LookAhead}
 */
record Shortcuts(int wideRow, int stepsBeforeLooking) {
    static final Shortcuts OF_CHAINS = new Shortcuts(0, 400);

    /**
     * Which chains are merged depends on which goals are left to search for, so here lines move the answer a little.
     * They are cast only where the flood would be slow without them.
     */
    static final Shortcuts OF_MERGED_CHAINS = new Shortcuts(1024, Integer.MAX_VALUE);
}
