package org.pvsbench.proof.shaft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.Box;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

/** Builds small meshes in which no two triangles share a vertex's number. */
final class Soup {
    private final List<Vector3dc> corners = new ArrayList<>();

    /** A certificate, with the claims behind its upper bound. */
    record Proven(Certificate certificate, List<HiddenClaim> claims) {}

    static Proven prove(Mesh mesh, long work) {
        List<HiddenClaim> claims = new ArrayList<>();
        try (Context context = new Context(1, 1)) {
            Certificate certificate = MeshCertifier.certify(mesh, Budget.ofWork(work), context, claims::add);
            assertThat(claims).allSatisfy(claim -> assertThat(claim.fault(mesh)).isEmpty());
            assertThat(claims.stream()
                            .mapToLong(claim -> claim.triangles().size())
                            .sum())
                    .isEqualTo(certificate.upper().shape().possiblePairs()
                            - certificate.upper().pairCount());
            return new Proven(certificate, claims);
        }
    }

    /** What the first cell sees. Nothing may be undecided. */
    static int[] visible(Mesh mesh) {
        Certificate certificate = prove(mesh, 1_000_000).certificate();
        assertThat(certificate.upper().targetsOf(0))
                .isEqualTo(certificate.lower().targetsOf(0));
        return certificate.lower().targetsOf(0).stream().toArray();
    }

    static ViewCell box(double... ends) {
        return ViewCell.of(new Box(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]));
    }

    static Mesh moved(Mesh mesh, UnaryOperator<Vector3d> move) {
        Soup soup = new Soup();
        for (int at = 0; at < 3 * mesh.triangles().count(); at++) {
            soup.corners.add(move.apply(mesh.triangles().corner(at / 3, at % 3, new Vector3d())));
        }
        List<Vector3dc> cell = mesh.cells().get(0).corners().stream()
                .<Vector3dc>map(corner -> move.apply(new Vector3d(corner)))
                .toList();
        return soup.mesh(
                mesh.backFaces(), new ViewCell(cell, mesh.cells().get(0).frustum()));
    }

    Soup triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
        corners.addAll(List.of(a, b, c));
        return this;
    }

    Soup triangle(double... xyz) {
        return triangle(
                new Vector3d(xyz[0], xyz[1], xyz[2]),
                new Vector3d(xyz[3], xyz[4], xyz[5]),
                new Vector3d(xyz[6], xyz[7], xyz[8]));
    }

    /** Two triangles at that x, which face towards lower x. */
    Soup wall(double x, double minY, double minZ, double maxY, double maxZ) {
        return triangle(x, minY, minZ, x, minY, maxZ, x, maxY, maxZ)
                .triangle(x, minY, minZ, x, maxY, maxZ, x, maxY, minZ);
    }

    int count() {
        return corners.size() / 3;
    }

    Mesh mesh(BackFaces backFaces, ViewCell... cells) {
        double[] positions = corners.stream()
                .flatMapToDouble(corner -> Arrays.stream(new double[] {corner.x(), corner.y(), corner.z()}))
                .toArray();
        return new Mesh(
                new Triangles(
                        positions, IntStream.range(0, corners.size()).toArray(), new int[count()], List.of("soup")),
                List.of(cells),
                backFaces);
    }
}
