package org.pvsbench.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.Box;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

class MeshFootageTest {
    /** From the origin, triangle 0 fills the left quarter of the view, and triangle 1 shows its back in all the rest. */
    private static final Triangles TRIANGLES = new Triangles(
            new double[] {-0.5, -9, -1, -0.5, 9, -1, -9, 0, -1, -50, -9, -2, 0, 50, -2, 50, -9, -2},
            new int[] {0, 1, 2, 3, 4, 5},
            new int[] {0, 1},
            List.of("near", "far"));

    private static final ViewCell EYE = ViewCell.of(new Box(0, 0, 0, 0, 0, 0))
            .withFrustum(new Frustum(new Vector3d(0, 0, -1), new Vector3d(0, 1, 0), 1, 1));

    @Test
    void aMissingTriangleCostsItsShareOfThePixels() {
        MeshFootage footage = footage(BackFaces.TWO_SIDED);
        assertThat(footage.pixelError(seeing(0, 1))).isEqualTo(new PixelError(0, 0, 0, Optional.empty()));
        assertThat(footage.pixelError(seeing(1)).mean()).isEqualTo(0.25);
        assertThat(footage.pixelError(seeing(0)).max()).isEqualTo(0.75);
        BufferedImage picture = footage.worstView(seeing(1));
        assertThat(picture.getRGB(10, 300) & 0xff).as("blue, where it is red").isLessThan(40);
        assertThat(picture.getRGB(600, 300) & 0xff).as("blue, where it is grey").isGreaterThan(100);
    }

    @Test
    void aBackThatDoesNotCountIsNeverMissed() {
        assertThat(footage(BackFaces.BLOCK).pixelError(seeing(0)).max()).isZero();
    }

    @Test
    void thePercentileLeavesOutTheWorstCameraInAHundred() {
        PixelError error =
                PixelError.of(LongStream.rangeClosed(1, 200).toArray(), 100, index -> new Camera(index, 0, 0, 0, 0));
        assertThat(error.percentile99()).isEqualTo(0.0198);
        assertThat(error.worst().orElseThrow().x()).isEqualTo(199);
    }

    private static MeshFootage footage(BackFaces backFaces) {
        try (Context context = new Context(1, 1)) {
            return MeshFootage.render(new Mesh(TRIANGLES, List.of(EYE), backFaces), 2, context);
        }
    }

    private static VisibilityMatrix seeing(int... triangles) {
        return VisibilityMatrix.of(MatrixShape.of(1, 2), viewer -> Row.of(triangles));
    }
}
