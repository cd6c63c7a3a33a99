package org.pvsbench.proof.shaft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.proof.checker.ShaftStep;
import org.pvsbench.proof.checker.ShaftStep.Blocked;
import org.pvsbench.proof.checker.ShaftStep.Divided;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.ViewCell;

/**
 * Soups on a coarse grid, where triangles often touch, repeat, cross and share planes. The oracle works in doubles that
 * hold its few binary digits exactly.
 */
class RandomSoupTest {
    private static final int SOUPS = Integer.getInteger("pvsbench.soups", 90);
    private static final long WORK = 40_000;
    private static final List<BackFaces> RULES = List.of(BackFaces.values());

    @Test
    void noClearSegmentIsLostAndTheWitnessCheckerAgreesWithTheOracle() {
        long hidden = 0;
        long clear = 0;
        for (int seed = 0; seed < SOUPS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Mesh mesh = soup(random, seed);
            Certificate certificate = Soup.prove(mesh, WORK).certificate();
            hidden += mesh.triangles().count() - certificate.upper().pairCount();
            MeshWitnessChecker checker = new MeshWitnessChecker(mesh);
            for (int line = 0; line < 20 * mesh.triangles().count(); line++) {
                MeshWitness witness = segment(mesh, line / 20, random);
                Sight sight = sight(mesh, witness);
                if (sight == Sight.CLEAR) {
                    clear++;
                    assertThat(certificate.upper().sees(0, witness.triangle()))
                            .as("soup %d, %s", seed, witness)
                            .isTrue();
                }
                if (sight != Sight.IN_A_PLANE && line % 4 == 0) {
                    assertThat(checker.fault(witness).isEmpty())
                            .as("soup %d, %s", seed, witness)
                            .isEqualTo(sight == Sight.CLEAR);
                }
            }
        }
        assertThat(Math.min(hidden, clear)).isGreaterThan(5L * SOUPS);
    }

    @Test
    void noPlantedPinholeIsLost() {
        int found = 0;
        for (int seed = 0; seed < SOUPS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Soup soup = new Soup().triangle(16, -1, -1, 16, 0, 1, 16, 1, -1);
            ViewCell cell = Soup.box(-1, -1, -1, 0, 1, 1);
            MeshWitness line = segment(soup.mesh(BackFaces.TWO_SIDED, cell), 0, random);
            Vector3d end = line.end(soup.mesh(BackFaces.TWO_SIDED, cell).triangles());
            double width = Math.scalb(1.0, -random.nextInt(4, 24));
            for (int screen = random.nextInt(1, 4); screen > 0; screen--) {
                addScreen(soup, new Vector3d(line.start()).lerp(end, screen / 4.0), width, random);
            }
            Mesh mesh = soup.mesh(RULES.get(seed % RULES.size()), cell);
            Certificate certificate = Soup.prove(mesh, WORK).certificate();
            assertThat(new MeshWitnessChecker(mesh).fault(line)).isEmpty();
            assertThat(certificate.upper().sees(0, 0)).as("soup %d", seed).isTrue();
            found += certificate.lower().sees(0, 0) ? 1 : 0;
        }
        assertThat(found).isGreaterThan(SOUPS / 2);
    }

    /** Four walls that touch, in a pinwheel round a square hole. */
    private static void addScreen(Soup soup, Vector3d hole, double width, SplittableRandom random) {
        double y = hole.y - width * random.nextInt(1, 4) / 4;
        double z = hole.z - width * random.nextInt(1, 4) / 4;
        soup.wall(hole.x, -8, -8, y + width, z)
                .wall(hole.x, y + width, -8, 8, z + width)
                .wall(hole.x, y, z + width, 8, 8)
                .wall(hole.x, -8, z, y, 8);
    }

    @Test
    void aProofFailsWithATriangleOrAPartLeftOut() {
        int spoiled = 0;
        for (int seed = 0; seed < SOUPS / 3; seed++) {
            Mesh mesh = soup(new SplittableRandom(seed), seed);
            for (HiddenClaim claim : Soup.prove(mesh, WORK).claims()) {
                for (ShaftStep proof : spoiled(mesh, claim.proof()).limit(12).toList()) {
                    spoiled++;
                    assertThat(new HiddenClaim(0, claim.triangles(), proof).fault(mesh))
                            .as("soup %d, %s", seed, proof)
                            .isPresent();
                }
            }
        }
        assertThat(spoiled).isGreaterThan(5 * SOUPS);
    }

    /** Proofs that are sound for one triangle are offered for those that are known to be visible. */
    @Test
    void noProofHidesAVisibleTriangle() {
        for (int seed = 0; seed < SOUPS / 3; seed++) {
            Mesh mesh = soup(new SplittableRandom(seed), seed);
            Soup.Proven proven = Soup.prove(mesh, WORK);
            for (HiddenClaim claim : proven.claims()) {
                for (MeshWitness witness : proven.certificate().meshWitnesses()) {
                    List<Integer> both = Stream.concat(claim.triangles().stream(), Stream.of(witness.triangle()))
                            .toList();
                    assertThat(new HiddenClaim(0, List.of(witness.triangle()), claim.proof()).fault(mesh))
                            .isPresent();
                    assertThat(new HiddenClaim(0, both, claim.proof()).fault(mesh))
                            .isPresent();
                }
            }
        }
    }

    private static Stream<ShaftStep> spoiled(Mesh mesh, ShaftStep step) {
        if (step instanceof Blocked blocked) {
            // A triangle with no area may be in a patch, but is never needed.
            Stream<ShaftStep> smaller = blocked.patch().stream()
                    .filter(out -> mesh.triangles().area(out) > 0)
                    .map(out -> new Blocked(blocked.patch().stream()
                            .filter(kept -> !kept.equals(out))
                            .toList()));
            return Stream.concat(smaller, Stream.of(new ShaftStep.Empty()));
        }
        if (!(step instanceof Divided divided)) {
            return Stream.of();
        }
        List<ShaftStep> parts = divided.parts();
        Stream<List<ShaftStep>> changed = IntStream.range(0, parts.size())
                .boxed()
                .flatMap(index -> spoiled(mesh, parts.get(index)).map(part -> {
                    List<ShaftStep> copy = new ArrayList<>(parts);
                    copy.set(index, part);
                    return copy;
                }));
        return Stream.concat(Stream.of(parts.subList(0, parts.size() - 1)), changed)
                .map(others -> new Divided(divided.division(), others));
    }

    private static Mesh soup(SplittableRandom random, int seed) {
        Soup soup = new Soup();
        while (soup.count() < 40) {
            Vector3d a = new Vector3d(random.nextInt(-1, 8), random.nextInt(-3, 4), random.nextInt(-3, 4));
            switch (random.nextInt(4)) {
                case 0 -> soup.wall(a.x, a.y - 2, a.z - 2, a.y + random.nextInt(3), a.z + random.nextInt(3));
                case 1 -> soup.triangle(a, near(a, 1, random), near(a, 1, random));
                default -> {
                    Vector3d b = near(a, 2, random);
                    Vector3d c = near(a, 2, random);
                    soup.triangle(a, b, c).triangle(c, b, random.nextInt(5) == 0 ? a : near(b, 2, random));
                }
            }
        }
        ViewCell cell = Soup.box(-random.nextInt(3), -random.nextInt(2), -0.5, 0, 0.5 * random.nextInt(3), 0.5);
        Frustum ahead = new Frustum(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), 0.5, 1);
        return soup.mesh(RULES.get(seed % RULES.size()), seed % 4 == 0 ? cell.withFrustum(ahead) : cell);
    }

    private static Vector3d near(Vector3d point, int reach, SplittableRandom random) {
        return new Vector3d(random.ints(3, -reach, reach + 1).asDoubleStream().toArray()).add(point);
    }

    private static MeshWitness segment(Mesh mesh, int triangle, SplittableRandom random) {
        int parts = random.nextBoolean() ? 4 : 256;
        double[] shares = random.ints(3, 0, parts + 1)
                .mapToDouble(part -> (double) part / parts)
                .toArray();
        int u = random.nextInt(1, parts - 1);
        Vector3d start = mesh.cells().get(0).pointAt(shares[0], shares[1], shares[2], new Vector3d());
        return new MeshWitness(0, triangle, start, (double) u / parts, (double) random.nextInt(1, parts - u) / parts);
    }

    private enum Sight {
        CLEAR,
        STOPPED,
        /** The segment lies in the plane of another triangle, which the oracle does not judge. */
        IN_A_PLANE
    }

    private static Sight sight(Mesh mesh, MeshWitness witness) {
        Vector3d start = new Vector3d(witness.start());
        Vector3d end = witness.end(mesh.triangles());
        Vector3d way = new Vector3d(end).sub(start);
        if (mesh.cells().get(0).frustum().stream()
                .flatMap(frustum -> frustum.sides().stream())
                .anyMatch(side -> side.dot(way) < 0)) {
            return Sight.STOPPED;
        }
        Sight sight = Sight.CLEAR;
        for (int other = 0; other < mesh.triangles().count(); other++) {
            Vector3d a = mesh.triangles().corner(other, 0, new Vector3d());
            Vector3d b = mesh.triangles().corner(other, 1, new Vector3d());
            Vector3d c = mesh.triangles().corner(other, 2, new Vector3d());
            double before = sign(a, b, c, start);
            double after = sign(a, b, c, end);
            if (other == witness.triangle()) {
                if (before == 0 || (before < 0 && !mesh.backFaces().countAsSeen())) {
                    return Sight.STOPPED;
                }
            } else if (before == 0 && after == 0 && mesh.triangles().area(other) > 0) {
                sight = Sight.IN_A_PLANE;
            } else if (after != 0
                    && before != after
                    && (before >= 0 || mesh.backFaces().stopSight())) {
                List<Double> hands = List.of(sign(start, end, a, b), sign(start, end, b, c), sign(start, end, c, a));
                if (!hands.contains(1.0) || !hands.contains(-1.0)) {
                    return Sight.STOPPED;
                }
            }
        }
        return sight;
    }

    private static double sign(Vector3d a, Vector3d b, Vector3d c, Vector3d point) {
        return Math.signum(new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a)).dot(new Vector3d(point).sub(a)));
    }
}
