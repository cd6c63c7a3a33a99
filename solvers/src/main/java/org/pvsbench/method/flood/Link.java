package org.pvsbench.method.flood;

import org.pvsbench.geometry.Tolerances;

/** The end of a chain of exits: what is left of its first and its last, and the beam that goes on from them. */
final class Link {
    final Window source = new Window();
    final Window pass = new Window();
    final Beam beam = new Beam();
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

    /** Takes a whole exit as its pass, for {@link #follow} to cut down. */
    void load(FlatExits exits, int nextExit) {
        exit = nextExit;
        exits.load(nextExit, pass);
        foundNewCell = false;
        isFirst = false;
    }

    /** Cuts the windows down to what lines along the previous chain can pass, and returns whether any can. */
    boolean follow(Link previous, Clip clip) {
        if (!previous.beam.clip(pass) || !pass.clipToSideOf(previous.source, 1, Tolerances.FLOOD_SLACK)) {
            return false;
        }
        source.set(previous.source);
        if (!source.clipToSideOf(pass, -1, Tolerances.FLOOD_SLACK)) {
            return false;
        }
        if (clip != Clip.SOURCE || previous.isFirst) {
            return true;
        }
        beam.spanBackwards(pass, previous.pass);
        return beam.clip(source);
    }

    /** Makes the beam for the next exit. */
    void aim() {
        beam.spanForwards(source, pass);
    }
}
