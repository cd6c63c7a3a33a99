package org.pvsbench.method.exact;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.LevelBounds;
import org.pvsbench.scene.Scene;

/** The {@code exact} generator. */
public final class ExactPvs implements Generator {
    private static final Parameter<Integer> WORK = Parameter.integer(
            "work",
            (int) Budget.DEFAULT.workPerPair(),
            0,
            1_000_000,
            "steps of the exact search for each pair that the flood keeps; pairs left undecided stay visible");

    @Override
    public String name() {
        return "exact";
    }

    @Override
    public String summary() {
        return "Keeps a pair only if a line joins it, or if the budget ends first: the tightest PVS there is.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.CONSERVATIVE;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(WORK);
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int work = settings.get(WORK);
        long least = Budget.DEFAULT.work() / Budget.DEFAULT.workPerPair() * work;
        LevelBounds bounds = LevelBounds.of(scene.graph(), new Budget(least, work, Double.POSITIVE_INFINITY), context);
        return Result.of(bounds.upper())
                .withCounter(
                        "undecided_pairs",
                        bounds.end().upperPairs() - bounds.end().lowerPairs())
                .withCounter("search_steps", bounds.end().work());
    }
}
