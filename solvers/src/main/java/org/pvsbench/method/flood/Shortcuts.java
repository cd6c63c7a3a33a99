package org.pvsbench.method.flood;

/**
 * When a flood turns to its two shortcuts. Each costs more than it saves on a small level.
 *
 * @param wideRow the cells in a row from which {@link RimLines} are cast
 * @param stepsBeforeLooking the steps spent on the chains from one link, after which it gets a {@link LookAhead}
 */
record Shortcuts(int wideRow, int stepsBeforeLooking) {
    static final Shortcuts USUAL = new Shortcuts(1024, 400);
}
