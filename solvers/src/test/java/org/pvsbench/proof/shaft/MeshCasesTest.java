package org.pvsbench.proof.shaft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pvsbench.scene.BackFaces.BLOCK;
import static org.pvsbench.scene.BackFaces.CULL;
import static org.pvsbench.scene.BackFaces.TWO_SIDED;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.ViewCell;
import org.pvsbench.testing.TestFiles;

/** Scenes whose answers can be worked out by hand. In each, nothing may stay undecided. */
class MeshCasesTest {
    private static final ViewCell CELL = Soup.box(-1, -0.5, -0.5, 0, 0.5, 0.5);
    private static final List<UnaryOperator<Vector3d>> MOVES = List.of(
            point -> point,
            point -> point.mul(1000),
            point -> point.mul(1e-9),
            point -> point.mul(0.37).add(1234.567, -0.001, 9e6),
            point -> point.mul(1e-3).add(-1e4, 1e4, 0.3),
            point -> new Vector3d(point.z, point.x, point.y).mul(7e12));

    private static Soup target() {
        return new Soup().triangle(10, -0.1, -0.1, 10, 0, 0.1, 10, 0.1, -0.1);
    }

    @ParameterizedTest
    @CsvSource({
        "fused, TWO_SIDED, 1 2 3 4",
        "pinhole, TWO_SIDED, 0 1 2 3 4 5 6 7 8",
        "seam, TWO_SIDED, 1 2 3 4 5 6",
        "seam, CULL, 1 2 3 4 5 6",
        "notch, TWO_SIDED, 0 1 2 3 4",
        "back-face, TWO_SIDED, 1 2",
        "back-face, BLOCK, ''",
        "back-face, CULL, 0",
        "ties, TWO_SIDED, 0 2 3"
    })
    void decidesEachCaseAtAnyPlaceAndScale(String name, BackFaces backFaces, String answer) throws IOException {
        Mesh read = Levels.open(TestFiles.smallCase("meshes/" + name + ".obj").toString())
                .requireMesh();
        Mesh mesh = new Mesh(read.triangles(), read.cells(), backFaces);
        int[] expected = Arrays.stream(answer.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
        for (UnaryOperator<Vector3d> move : MOVES) {
            // Rounding may give the triangle with no area one, and it is then in plain sight.
            assertThat(Arrays.stream(Soup.visible(Soup.moved(mesh, move)))
                            .filter(triangle -> !name.equals("ties") || triangle != 1 || move == MOVES.get(0))
                            .toArray())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aSlantedTJunctionLeaksNothing() {
        Mesh mesh = target().wall(5, -3, -3, 0, 3)
                .wall(5, 0, -3, 3, 0)
                .wall(5, 0, 0, 3, 3)
                .mesh(TWO_SIDED, CELL);
        assertThat(Soup.visible(
                        Soup.moved(mesh, point -> point.x > 0 ? point.add(point.z / 4, point.z / 2, 0) : point)))
                .containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aCrackThatNoRayWouldHitIsFound() {
        assertThat(Soup.visible(target().wall(5, -3, -3, 0.01, 3)
                        .wall(5, 0.01 + 1e-9, -3, 3, 3)
                        .mesh(TWO_SIDED, CELL)))
                .contains(0);
    }

    @Test
    void aSliverCountsOnlyIfItIsInsideTheTriangle() {
        ViewCell point = Soup.box(0, 0, 0, 0, 0, 0);
        for (double showing : new double[] {0x1p-19, 0x1p-21}) {
            Soup soup = new Soup().triangle(10, -1, 0, 10, 0, 1, 10, 1, 0).wall(5, -3, showing / 2, 3, 3);
            assertThat(Soup.visible(soup.mesh(TWO_SIDED, point))[0]).isEqualTo(showing > Mesh.INSIDE ? 0 : 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void repeatedWallsDoNotCancel(BackFaces backFaces) {
        assertThat(Soup.visible(
                        target().wall(5, -3, -3, 3, 3).wall(5, -3, -3, 3, 3).mesh(backFaces, CELL)))
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void aHalfThatFacesAwayLetsSightThroughOnlyUnderCull() {
        Soup soup = target().triangle(5, -3, -3, 5, -3, 3, 5, 3, 3).triangle(5, -3, -3, 5, 3, -3, 5, 3, 3);
        assertThat(Soup.visible(soup.mesh(CULL, CELL))).containsExactly(0, 1);
        assertThat(Soup.visible(soup.mesh(BLOCK, CELL))).containsExactly(1);
    }

    @Test
    void aTargetThatPiercesAWallShowsUnlessItsTipIsCovered() {
        Soup soup = new Soup().triangle(4.99, 0, 0, 9, 0.1, 0.1, 9, -0.1, 0.2).wall(5, -3, -3, 3, 3);
        assertThat(Soup.visible(soup.mesh(TWO_SIDED, CELL))).containsExactly(0, 1, 2);
        assertThat(Soup.visible(soup.wall(4.9, -0.1, -0.1, 0.1, 0.1).mesh(TWO_SIDED, CELL)))
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void aCellSeesWhatItHoldsAndOnlyThatWhereItIsWalledIn() {
        Soup soup = target().wall(0, -9, -9, 9, 9).triangle(-0.5, 0, 0, -0.5, 0, 1e-4, -0.5, 1e-4, 0);
        assertThat(Soup.visible(soup.mesh(BLOCK, CELL))).containsExactly(1, 2, 3);
        assertThat(Soup.visible(soup.mesh(BLOCK, Soup.box(-1, -0.5, -0.5, 1e-6, 0.5, 0.5))))
                .containsExactly(0, 1, 2, 3);
    }

    @Test
    void theInsideOfAClosedBodyInTheCellIsSeen() {
        Soup soup = new Soup().triangle(-0.5, 0, 0, -0.5, 0, 0.01, -0.5, 0.01, 0);
        List<Vector3d> tips = List.of(
                new Vector3d(-0.4, 0.1, 0.1),
                new Vector3d(-0.4, -0.1, -0.1),
                new Vector3d(-0.6, 0.1, -0.1),
                new Vector3d(-0.6, -0.1, 0.1));
        for (int tip = 0; tip < 4; tip++) {
            soup.triangle(tips.get(tip), tips.get((tip + 1) % 4), tips.get((tip + 2) % 4));
        }
        assertThat(Soup.visible(soup.mesh(TWO_SIDED, CELL))).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void flatAndTurnedCellsAreDecided() {
        Soup fused = target().wall(4, -3, -3, 0.05, 3).wall(5, -0.05, -3, 3, 3);
        for (ViewCell cell : List.of(
                CELL,
                Soup.box(0, -0.5, -0.5, 0, 0.5, 0.5),
                Soup.box(-1, -0.5, 0, 0, 0.5, 0),
                Soup.box(0, -0.5, 0, 0, 0.5, 0))) {
            Mesh mesh = fused.mesh(TWO_SIDED, cell);
            assertThat(Soup.visible(mesh)).containsExactly(1, 2, 3, 4);
            assertThat(Soup.visible(Soup.moved(
                            mesh, point -> point.rotateX(0.3).rotateZ(1.1).add(50, 7, -3))))
                    .containsExactly(1, 2, 3, 4);
        }
    }

    @Test
    void aFrustumAndAWallHideTogether() {
        Soup soup = new Soup()
                .triangle(10, 0, 0, 10, 0, 1, 10, 20, 0)
                .wall(5, -3, -3, 3.5, 3)
                .wall(-5, -1, -1, 1, 1);
        for (double halfWidth : new double[] {0.5, 0.7}) {
            Frustum ahead = new Frustum(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), halfWidth, 1);
            // The flattest segment past the wall has the slope 3.1 / 6.
            ViewCell cell = Soup.box(-1, -0.5, -0.5, 0, 0.4, 0.5).withFrustum(ahead);
            assertThat(Soup.visible(soup.mesh(TWO_SIDED, cell)))
                    .isEqualTo(halfWidth > 0.52 ? new int[] {0, 1, 2} : new int[] {1, 2});
        }
    }
}
