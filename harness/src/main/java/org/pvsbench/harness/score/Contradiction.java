package org.pvsbench.harness.score;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector3dc;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Witness;

/** A pair that a sampler found, and that a proof or a conservative reference calls hidden. One of the two has a bug. */
public final class Contradiction {
    private Contradiction() {}

    public static boolean isIn(Run run, StoredLevel level) {
        return run.isOk()
                && run.guarantee() == Guarantee.SAMPLED
                && level.referenceGuarantee() == Guarantee.CONSERVATIVE
                && run.requireScores().extraPairs() > 0;
    }

    /** Whether the trial is a sampler's, and has pairs outside the certificate's upper bound. */
    public static boolean isWithCertificate(Run run) {
        Run.Proven proven = run.proven();
        return proven != null && run.guarantee() == Guarantee.SAMPLED && proven.provenExtraPairs() > 0;
    }

    /** How the certificate refutes the guarantee that the trial declares, if it does. */
    public static Optional<String> brokenGuarantee(Run run) {
        Run.Proven proven = run.proven();
        if (proven != null && run.guarantee() == Guarantee.CONSERVATIVE && proven.provenMissedPairs() > 0) {
            return Optional.of("is declared conservative, but lacks " + proven.provenMissedPairs()
                    + " pairs that have a line of sight");
        }
        if (proven != null && isWithCertificate(run)) {
            return Optional.of(
                    "is declared sampled, but has " + proven.provenExtraPairs() + " pairs that are proven hidden");
        }
        return Optional.empty();
    }

    /** Names one of the pairs, with its line if any of the witnesses passes both its cells. */
    public static String example(VisibilityMatrix pairs, List<Witness> witnesses) {
        for (Witness witness : witnesses) {
            for (int viewer : witness.cells()) {
                for (int target : witness.cells()) {
                    if (viewer != target && pairs.sees(viewer, target)) {
                        return "cell " + viewer + " sees cell " + target + " along "
                                + line(witness.start(), witness.end());
                    }
                }
            }
        }
        return firstPair(pairs) + ", for which the generator gives no line";
    }

    /** Names one of the pairs, with its ray if one is offered, and says whom the exact checker then finds at fault. */
    public static String example(VisibilityMatrix pairs, Mesh mesh, List<MeshWitness> witnesses) {
        for (MeshWitness witness : witnesses) {
            if (pairs.sees(witness.viewer(), witness.triangle())) {
                Vector3dc start = witness.start();
                return "cell " + witness.viewer() + " sees triangle " + witness.triangle() + " along the ray from "
                        + start.x() + "," + start.y() + "," + start.z() + " to its point u=" + witness.u() + ", v="
                        + witness.v()
                        + new MeshWitnessChecker(mesh)
                                .fault(witness)
                                .map(fault -> ", which is false, since " + fault)
                                .orElse(", which the exact checker accepts, so the sampler is right");
            }
        }
        return firstPair(pairs) + ", for which the generator gives no ray";
    }

    public static String firstPair(VisibilityMatrix pairs) {
        for (int viewer = 0; viewer < pairs.viewerCount(); viewer++) {
            if (pairs.pairCount(viewer) > 0) {
                Row targets = pairs.targetsOf(viewer);
                return pairs.isSquare()
                        ? "cell " + viewer + " sees cell "
                                + targets.minus(Row.of(viewer)).next(0)
                        : "cell " + viewer + " sees triangle " + targets.next(0);
            }
        }
        throw new IllegalArgumentException("there is no pair");
    }

    /** With the points as {@code query --from} and {@code --to} take them. */
    public static String line(Vector3dc start, Vector3dc end) {
        return String.format(
                Locale.ROOT,
                "the line from %.4f,%.4f,%.4f to %.4f,%.4f,%.4f",
                start.x(),
                start.y(),
                start.z(),
                end.x(),
                end.y(),
                end.z());
    }
}
