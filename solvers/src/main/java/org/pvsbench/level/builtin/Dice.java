package org.pvsbench.level.builtin;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/** A design's random choices. They come from {@link Random}, whose every bit is fixed by the Java specification. */
final class Dice {
    static final Parameter<Integer> SEED = Parameter.integer("seed", 1, 0, Integer.MAX_VALUE, "picks the layout");

    /** Without a spread, neighbouring seeds begin with nearly the same number. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final Random random;

    Dice(Settings settings) {
        random = new Random(settings.get(SEED) * SPREAD);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** One of {@code min}, {@code min + step} and so on, up to {@code max}. */
    int between(int min, int max, int step) {
        return min + step * below((max - min) / step + 1);
    }

    boolean percent(int chance) {
        return below(100) < chance;
    }

    void shuffle(List<?> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, below(i + 1));
        }
    }
}
