package org.pvsbench.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.scene.BspTree.NO_CELL;

import java.util.BitSet;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Geometry;
import org.pvsbench.testing.Horseshoe;

class RuntimeLevelTest {
    private final Geometry geometry = Horseshoe.scene().requireGeometry();
    private final RuntimeLevel bare = RuntimeLevel.of(geometry);
    private final RuntimeLevel level = bare.withPvs(Horseshoe.truePvs());

    @Test
    void findsTheCellOfAPoint() {
        assertThat(level.cellAt(new Vector3d(32, 32, 32))).isEqualTo(0);
        assertThat(level.cellAt(new Vector3d(32, 64, 32))).as("on a plane").isEqualTo(1);
        assertThat(level.cellAt(new Vector3d(160, 32, 32))).isEqualTo(2);
        assertThat(level.cellAt(new Vector3d(96, 32, 32))).as("in a wall").isEqualTo(NO_CELL);
        assertThat(level.cellAt(new Vector3d(32, 32, 65))).as("outside").isEqualTo(NO_CELL);
        assertThat(level.cellAt(new Vector3d(Double.NaN))).isEqualTo(NO_CELL);
    }

    @Test
    void theRowIsTheViewers() {
        RuntimeLevel oneWay = bare.withPvs(Horseshoe.matrix("101", "010", "001"));
        assertThat(oneWay.sees(0, 2)).isTrue();
        assertThat(oneWay.sees(2, 0)).isFalse();
    }

    @Test
    void nothingIsHiddenWithNoPvsOrFromOutside() {
        assertThat(level.sees(0, 2)).isFalse();
        assertThat(bare.sees(0, 2)).isTrue();
        assertThat(level.sees(NO_CELL, 2)).isTrue();
        assertThat(level.sees(2, NO_CELL)).isTrue();
        assertThat(level.visibleFaces(NO_CELL)).isEqualTo(facesOf(0, 1, 2));
        assertThat(bare.visibleFaces(0)).isEqualTo(facesOf(0, 1, 2));
    }

    @Test
    void refusesCellsAndMatricesOfAnotherLevel() {
        assertThatThrownBy(() -> level.sees(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> level.withPvs(VisibilityMatrix.allVisible(4))).hasMessageContaining("4 cells");
    }

    @Test
    void drawsTheVisibleCellsThatMeetTheFrustum() {
        Vector3d eye = new Vector3d(32, 32, 32);
        assertThat(level.facesToDraw(eye, looking(eye, 0, -1))).isEqualTo(facesOf(0));
        assertThat(level.facesToDraw(eye, looking(eye, 1, 0))).isEqualTo(facesOf(0, 1));
        assertThat(bare.facesToDraw(eye, looking(eye, 1, 0))).isEqualTo(facesOf(0, 1, 2));
    }

    @Test
    void actorsSeeEachOtherAsTheirCellsDo() {
        assertThat(level.actorsInSight(new int[] {2, 0, 1, 0, NO_CELL}))
                .isEqualTo(Horseshoe.matrix("10101", "01111", "11111", "01111", "11111"));
    }

    @Test
    void collisionLeavesOutFacesThatAreFarOrHidden() {
        Vector3d from = new Vector3d(32, 32, 32);
        assertThat(level.collisionFaces(from, new Vector3d(40, 32, 32), 16).isEmpty())
                .isTrue();
        Vector3d pastTheWall = new Vector3d(140, 32, 32);
        assertThat(bare.collisionFaces(from, pastTheWall, 0).cardinality()).isEqualTo(2);
        assertThat(level.collisionFaces(from, pastTheWall, 0).stream()
                        .mapToObj(face ->
                                geometry.faces().get(face).polygons().get(0).center()))
                .containsExactly(new Vector3d(64, 32, 32));
    }

    private static Matrix4d looking(Vector3d eye, double dx, double dy) {
        return new Matrix4d()
                .perspective(Math.toRadians(90), 1, 1, 4096)
                .lookAt(eye, new Vector3d(eye).add(dx, dy, 0), new Vector3d(0, 0, 1));
    }

    private BitSet facesOf(int... cells) {
        BitSet faces = new BitSet();
        for (int cell : cells) {
            geometry.cells().get(cell).faces().forEach(faces::set);
        }
        return faces;
    }
}
