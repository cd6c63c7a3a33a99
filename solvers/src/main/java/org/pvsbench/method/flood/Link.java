package org.pvsbench.method.flood;

import org.pvsbench.geometry.Tolerances;

/** A chain of exits, as far as the flood needs to know it, and the step that makes it one exit longer. */
final class Link {
    /** What is left of the chain's first exit. */
    final Window source = new Window();

    /** What is left of its last exit. */
    final Window pass = new Window();

    /** Where lines through the source and the pass can go on to. */
    final Beam beam = new Beam();

    /** The number of the last exit. */
    int exit;

    /** The {@link Goals} that the chain may still reach. */
    long goals;

    boolean foundNewCell;

    /** Whether the chain is one exit long, so that source and pass are the same. */
    private boolean isFirst;

    /** Becomes the chain of one exit. */
    void begin(FlatExits exits, int sourceExit) {
        load(exits, sourceExit);
        source.set(pass);
        beam.open();
        isFirst = true;
    }

    /**
     * The flood's one step. The target is an exit of the cell beyond the pass. It is cut down to the part that the
     * source can see through the pass, and the source to the part that can see what is left of the target. These two
     * become the pass and the source of {@code next}.
     *
     * @return whether anything is left of both
     */
    boolean stepTo(FlatExits exits, int targetExit, Clip clip, Link next) {
        next.load(exits, targetExit);
        Window target = next.pass;
        if (!beam.clip(target) || !target.clipToSideOf(source, 1, Tolerances.FLOOD_SLACK)) {
            return false;
        }
        next.source.set(source);
        if (!next.source.clipToSideOf(target, -1, Tolerances.FLOOD_SLACK)) {
            return false;
        }
        if (clip != Clip.SOURCE || isFirst) {
            return true;
        }
        next.beam.spanBackwards(target, pass);
        return next.beam.clip(next.source);
    }

    /** Makes the beam, for the steps that follow. */
    void aim() {
        beam.spanForwards(source, pass);
    }

    private void load(FlatExits exits, int lastExit) {
        exit = lastExit;
        exits.load(lastExit, pass);
        foundNewCell = false;
        isFirst = false;
    }
}
