package org.pvsbench.contract;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** A small scene with bounds on its visibility that rest on no generator under test. A level's upper one doubles as its stored PVS. */
record KnownScene(Scene scene, VisibilityMatrix lower, VisibilityMatrix upper) {
    static final List<KnownScene> ALL = Stream.concat(
                    Stream.of(
                            of(Scene.ofPortals("one cell", new PortalGraph(1, List.of()))),
                            of(BuiltinLevels.open("builtin:corridor:cells=7")),
                            of(BuiltinLevels.open("builtin:rooms:cells=40")),
                            of(Scene.ofPortals(
                                    "bare portals",
                                    BuiltinLevels.open("builtin:pillars:cells=20")
                                            .graph()))),
                    KnownMesh.all().stream())
            .toList();

    private static KnownScene of(Scene scene) {
        try (Context context = new Context(1, 1)) {
            Certificate truth = Certifier.certifyWithoutFlood(scene.graph(), Budget.DEFAULT, context);
            return new KnownScene(
                    new Scene(
                            scene.name(),
                            scene.graph(),
                            scene.geometry(),
                            Optional.of(truth.upper()),
                            scene.solids(),
                            scene.sourceFile(),
                            scene.facts(),
                            scene.warnings()),
                    truth.lower(),
                    truth.upper());
        }
    }
}
