package org.pvsbench.method.guided;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.scene.Scene;

/** {@code guided-lines} without the guiding, to show how much of its lead comes from crediting whole lines. */
public final class RandomLines implements Generator {
    @Override
    public String name() {
        return "random-lines";
    }

    @Override
    public String summary() {
        return "Credits every pair of cells along lines that join two portals of a cell at random.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(GuidedLines.LINES);
    }

    /** It is a step of an ablation, and runs only when it is named. */
    @Override
    public List<Ladder> ladders() {
        return List.of();
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return GuidedLines.sample(scene.graph(), settings.get(GuidedLines.LINES), false, context);
    }
}
