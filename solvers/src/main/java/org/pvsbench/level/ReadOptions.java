package org.pvsbench.level;

import java.io.Serializable;
import java.util.Optional;
import org.pvsbench.compile.CompileOptions;

/**
 * The choices that change which scene a level gives.
 *
 * @param compile {@code key=value,…} for the compiler of built-in levels, maps and CSG scenes; may be empty
 */
public record ReadOptions(Detail detail, Liquids liquids, String compile) implements Serializable {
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

    public ReadOptions(Detail detail, Liquids liquids) {
        this(detail, liquids, "");
    }

    CompileOptions compileOptions() {
        return CompileOptions.parse(compile, detail == Detail.SOLID);
    }

    /** Empty if the level is to decide. */
    Optional<Boolean> liquidsBlock() {
        return liquids == Liquids.AUTO ? Optional.empty() : Optional.of(liquids == Liquids.SOLID);
    }
}
