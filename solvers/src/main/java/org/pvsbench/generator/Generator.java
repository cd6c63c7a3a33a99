package org.pvsbench.generator;

import java.util.List;
import java.util.Set;
import org.pvsbench.scene.Scene;

/**
 * A method that turns a scene into a visibility matrix, found through {@link java.util.ServiceLoader}.
 *
 * <p>It keeps no state, and does not print, time itself or start threads. The same scene, settings and seed give the
 * same bits on any number of threads.
 */
public interface Generator {
    /** Lower case with hyphens, as typed on the command line. */
    String name();

    /** One sentence for the list of generators. */
    String summary();

    Guarantee guarantee(Settings settings);

    /** What the scene must have. On a scene that lacks any of it, the generator is skipped. */
    default Set<Need> needs() {
        return Set.of(Need.PORTALS);
    }

    default List<Parameter<?>> parameters() {
        return List.of();
    }

    /** The series that {@code compare} runs when no generator is named; by default, the default settings. */
    default List<Ladder> ladders() {
        return List.of(Ladder.of(name(), ""));
    }

    Result generate(Scene scene, Settings settings, Context context);
}
