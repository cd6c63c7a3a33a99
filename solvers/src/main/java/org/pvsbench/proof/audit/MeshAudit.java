package org.pvsbench.proof.audit;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.proof.shaft.MeshBounds;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;

/**
 * What is wrong with an answer for a mesh.
 *
 * @param holes a witness for each visible triangle that the answer lacks; those that look largest come first
 * @param doubtfulPairs those that it lacks and that are undecided
 * @param wastedPairs those that it has and that are proven hidden
 */
public record MeshAudit(List<MeshWitness> holes, long doubtfulPairs, long wastedPairs) {
    /** The segments that are offered, such as the holes of an earlier audit, are tried where the budget leaves doubt. */
    public static MeshAudit of(
            Mesh mesh, VisibilityMatrix answer, Budget budget, List<MeshWitness> offered, Context context) {
        Certificate certificate = MeshCertifier.follow(
                mesh,
                MeshCertifier.certify(mesh, budget, context, claim -> {}),
                MeshBounds.pairsOf(mesh, offered).minus(answer),
                offered,
                context);
        List<MeshWitness> holes = certificate.meshWitnesses().stream()
                .filter(witness -> !answer.sees(witness.viewer(), witness.triangle()))
                .sorted(Comparator.comparingDouble(witness -> -apparentSize(mesh.triangles(), witness)))
                .toList();
        return new MeshAudit(
                holes,
                certificate.upper().minus(certificate.lower()).minus(answer).pairCount(),
                answer.minus(certificate.upper()).pairCount());
    }

    /** The solid angle that the whole triangle would fill from the witness's start, if nothing hid a part of it. */
    private static double apparentSize(Triangles triangles, MeshWitness witness) {
        Vector3d a = direction(triangles, witness, 0);
        Vector3d b = direction(triangles, witness, 1);
        Vector3d c = direction(triangles, witness, 2);
        return 2 * Math.atan2(Math.abs(new Vector3d(a).cross(b).dot(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }

    private static Vector3d direction(Triangles triangles, MeshWitness witness, int corner) {
        return triangles
                .corner(witness.triangle(), corner, new Vector3d())
                .sub(witness.start())
                .normalize();
    }
}
