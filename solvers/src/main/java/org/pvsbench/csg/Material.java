package org.pvsbench.csg;

/** What a brush fills space with. Where the brushes of a {@code .map} overlap, the later of these wins. */
public enum Material {
    AIR,
    /** Drawn, but neither solid nor in the way of sight. A liquid that sight passes through is mist. */
    MIST,
    /** Like slime and lava, it is open, and no sight passes its surface. */
    WATER,
    SLIME,
    LAVA,
    /** Open, but no sight passes its surface. */
    SIGHT_BLOCKER,
    /** Solid and seen through, such as a fence or a window: detail that never blocks sight. */
    GLASS,
    /** Solid, but left out of the cells and portals. */
    DETAIL,
    SKY,
    SOLID;

    /** Whether its surface is a boundary of cells. */
    public boolean isStructural() {
        return this != MIST && this != GLASS && this != DETAIL;
    }

    /** Whether a camera cannot stand in it. */
    public boolean isSolid() {
        return this == GLASS || this == DETAIL || this == SOLID;
    }

    public boolean isLiquid() {
        return this == WATER || this == SLIME || this == LAVA;
    }

    /** Whether it keeps the outside out. */
    public boolean seals() {
        return this == SKY || this == SOLID;
    }

    /** Whether a surface that borders on it can be seen from within it. */
    public boolean isClear() {
        return this != DETAIL && !seals();
    }
}
