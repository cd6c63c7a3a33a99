package org.pvsbench.contract;

import java.util.List;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** A small level with bounds on its visibility that rest on no generator under test. The upper one doubles as its stored PVS. */
record KnownLevel(Scene scene, Certificate truth) {
    static final List<KnownLevel> ALL = List.of(
            of(Scene.ofPortals("one cell", new PortalGraph(1, List.of()))),
            of(BuiltinLevels.open("builtin:corridor:cells=7")),
            of(BuiltinLevels.open("builtin:rooms:cells=40")),
            of(Scene.ofPortals(
                    "bare portals",
                    BuiltinLevels.open("builtin:pillars:cells=20").graph())));

    private static KnownLevel of(Scene scene) {
        try (Context context = new Context(1, 1)) {
            Certificate truth = Certifier.certifyWithoutFlood(scene.graph(), Budget.DEFAULT, context);
            return new KnownLevel(
                    new Scene(
                            scene.name(),
                            scene.graph(),
                            scene.geometry(),
                            Optional.of(truth.upper()),
                            scene.solids(),
                            scene.sourceFile(),
                            scene.facts(),
                            scene.warnings()),
                    truth);
        }
    }
}
