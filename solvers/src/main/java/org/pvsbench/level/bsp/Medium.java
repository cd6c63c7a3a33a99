package org.pvsbench.level.bsp;

/** What fills a leaf. */
public enum Medium {
    AIR,
    WATER,
    SLIME,
    LAVA,
    SKY,
    /** A grating or a window: it stops players, but not sight. */
    FENCE,
    SOLID;

    public boolean isLiquid() {
        return this == WATER || this == SLIME || this == LAVA;
    }

    public boolean stopsPlayers() {
        return this == FENCE || this == SOLID;
    }
}
