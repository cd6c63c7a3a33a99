package org.pvsbench.flood;

import org.pvsbench.geometry.Tolerances;

/** The end of a chain of gates: what is left of its first and its last, and the beam that goes on from them. */
final class Link {
    final Window source = new Window();
    final Window pass = new Window();
    final Beam beam = new Beam();
    int gate;

    /** The {@link Goals} that the chain may still reach. */
    long goals;

    boolean foundNewCell;

    /** Whether the chain is one gate long, so that source and pass are the same. */
    private boolean isFirst;

    /** Becomes the chain of one gate. */
    void begin(Gates gates, int sourceGate) {
        load(gates, sourceGate);
        source.set(pass);
        beam.open();
        isFirst = true;
    }

    /** Takes a whole gate as its pass, for {@link #follow} to cut down. */
    void load(Gates gates, int nextGate) {
        gate = nextGate;
        gates.load(nextGate, pass);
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

    /** Makes the beam for the next gate. */
    void aim() {
        beam.spanForwards(source, pass);
    }
}
