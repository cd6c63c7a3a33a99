package org.pvsbench.method.stored;

import java.util.Set;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;

/** Hands back what the level's compiler worked out. The time that it took is not known. */
public final class StoredPvs implements Generator {
    @Override
    public String name() {
        return "stored";
    }

    @Override
    public String summary() {
        return "The PVS that is stored in the level's file.";
    }

    /** Compilers mean to be conservative, but their tolerances, antiportals and distance limits leave holes. */
    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.NONE;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.STORED_PVS);
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return Result.of(
                scene.storedPvs().orElseThrow(() -> new BadInputException(scene.name() + " has no stored PVS")));
    }
}
