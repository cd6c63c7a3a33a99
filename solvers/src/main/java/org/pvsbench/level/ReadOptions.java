package org.pvsbench.level;

/** The choices that change which scene a level gives. */
public record ReadOptions(Detail detail, Liquids liquids) {
    public static final ReadOptions DEFAULTS = new ReadOptions(Detail.OPEN, Liquids.AUTO);

    /** Whether sight passes through detail solids, as it does for the games' compilers. */
    public enum Detail {
        OPEN,
        SOLID
    }

    /** Whether sight passes through the surface of water, slime and lava. */
    public enum Liquids {
        /** As the level was compiled. */
        AUTO,
        OPEN,
        SOLID
    }
}
