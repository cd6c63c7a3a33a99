package org.pvsbench.harness.run.experiment;

import java.util.List;
import org.pvsbench.scene.Scene;

/** The generators that are taken when the user names none. */
public final class UsualMethods {
    /** Both the reference and the conservative answer of a level. */
    public static final String ON_LEVELS = "portal-flood";

    /** For each view cell, as on the ladder of guided-rays, so that a default comparison needs no trial more. */
    private static final List<Integer> REFERENCE_RAYS = List.of(32_000, 160_000, 800_000, 4_000_000);

    /** Over all view cells: some ten seconds of one processor. */
    private static final long MOST_REFERENCE_RAYS = 16_000_000;

    private UsualMethods() {}

    /** For an answer that can be used as it is, since it lacks nothing. */
    public static String conservative(Scene scene) {
        return scene.mesh().isPresent() ? "shaft-cull" : ON_LEVELS;
    }

    /** On a mesh this only begins the reference, which grows by all that the other samplers find. */
    static String reference(Scene scene) {
        int rays = REFERENCE_RAYS.stream()
                .filter(each -> (long) each * scene.cellCount() <= MOST_REFERENCE_RAYS)
                .reduce(REFERENCE_RAYS.get(0), Math::max);
        return scene.mesh().isPresent() ? "guided-rays:rays=" + rays : ON_LEVELS;
    }
}
