package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** Makes a {@link Certificate}. */
public final class Certifier {
    private Certifier() {}

    /** Certifies a level or a mesh. */
    public static Certificate certify(Scene scene, Budget budget, Context context) {
        return scene.mesh().isPresent()
                ? MeshCertifier.certify(scene.requireMesh(), budget, context, claim -> {})
                : certify(scene.graph(), budget, context);
    }

    /** What the scene is given when the user names no budget. */
    public static Budget defaultBudget(Scene scene) {
        return scene.mesh().map(MeshCertifier::defaultBudget).orElse(Budget.DEFAULT);
    }

    public static Certificate certify(PortalGraph graph, Budget budget, Context context) {
        return certify(graph, true, budget, context);
    }

    /** Every hidden pair is refuted by the exact search itself, which makes it a test of the flood. */
    public static Certificate certifyWithoutFlood(PortalGraph graph, Budget budget, Context context) {
        return certify(graph, false, budget, context);
    }

    private static Certificate certify(PortalGraph graph, boolean floods, Budget budget, Context context) {
        List<Witness> witnesses = new ArrayList<>();
        LevelBounds bounds = LevelBounds.of(graph, floods, budget, witnesses::add, context);
        // Long lines make many of the short ones needless.
        witnesses.sort(Comparator.comparingInt(witness -> -witness.cells().size()));
        WitnessedPairs fewer = WitnessedPairs.of(graph.cellCount(), witnesses);
        Certificate certificate = new Certificate(fewer.matrix(), bounds.upper(), fewer.witnesses(), bounds.history());
        requireNested(certificate);
        return certificate;
    }

    /** A failure would be a fault of ours, and no bracket is better than a wrong one. */
    private static void requireNested(Certificate certificate) {
        if (certificate.lower().minus(certificate.upper()).pairCount() == 0) {
            return;
        }
        for (Witness witness : certificate.witnesses()) {
            for (int viewer : witness.cells()) {
                for (int target : witness.cells()) {
                    if (!certificate.upper().sees(viewer, target)) {
                        throw new IllegalStateException("cell " + target + " was judged hidden from cell " + viewer
                                + ", yet this line joins them: " + witness);
                    }
                }
            }
        }
    }
}
