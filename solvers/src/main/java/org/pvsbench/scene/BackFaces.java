package org.pvsbench.scene;

/** What a triangle of a mesh does to a line that meets it from behind. Its front sees its corners counter-clockwise. */
public enum BackFaces {
    /** The back stops sight and counts as seen, like the front. */
    TWO_SIDED,
    /** The back stops sight, but does not count as seen. */
    BLOCK,
    /** The line passes, and the back does not count as seen. */
    CULL;

    public boolean stopSight() {
        return this != CULL;
    }

    public boolean countAsSeen() {
        return this == TWO_SIDED;
    }
}
