package org.pvsbench.harness.run.experiment;

import org.pvsbench.scene.Scene;

/** The generators that are taken when the user names none. */
public final class UsualMethods {
    /** Both the reference and the conservative answer of a level. */
    public static final String ON_LEVELS = "portal-flood";

    private UsualMethods() {}

    /** For an answer that can be used as it is, since it lacks nothing. */
    public static String conservative(Scene scene) {
        return scene.mesh().isPresent() ? "shaft-cull" : ON_LEVELS;
    }

    /** A mesh's only founds its reference, which grows by all that the other samplers find. */
    static String reference(Scene scene) {
        return scene.mesh().isPresent() ? "guided-rays" : ON_LEVELS;
    }
}
