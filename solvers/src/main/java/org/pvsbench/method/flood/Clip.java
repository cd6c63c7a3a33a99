package org.pvsbench.method.flood;

/** Which portals of a chain the flood narrows. Each mode keeps only pairs that the one before keeps. */
public enum Clip {
    /** The coarse flood: a chain goes on while its portals face the first. */
    NONE,
    /** Each further portal is cut down to the beam that reaches it. */
    TARGET,
    /** The first portal is also cut down, to the part that can see through the chain. */
    SOURCE
}
