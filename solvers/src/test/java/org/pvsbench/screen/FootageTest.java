package org.pvsbench.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;

/** Pictures of the horseshoe, whose pixels can be counted by hand. */
class FootageTest {
    /** The doorway is 64 by 64 and about 64 away, so it takes half the picture's width and height. */
    private static final Camera IN_HALL_FACING_ROOM = new Camera(32, 127.875, 32, -90, 0);

    private static final Camera IN_ROOM_FACING_WALL = new Camera(32, 32, 32, -90, 0);
    private static final VisibilityMatrix BLIND = Horseshoe.matrix("100", "010", "001");

    private final Scene scene = Horseshoe.scene();

    @Test
    void pixelErrorIsTheShareOfThePictureThatIsMissing() {
        PixelError error = render(IN_ROOM_FACING_WALL, IN_HALL_FACING_ROOM).pixelError(BLIND);
        assertThat(error.max()).isEqualTo(0.25);
        assertThat(error.mean()).isEqualTo(0.125);
        assertThat(error.worst()).contains(IN_HALL_FACING_ROOM);
    }

    @Test
    void onlyTheRowOfTheCamerasCellCounts() {
        Footage footage = render(IN_HALL_FACING_ROOM);
        assertThat(footage.pixelError(Horseshoe.matrix("100", "110", "001")).worst())
                .isEmpty();
        assertThat(footage.pixelError(Horseshoe.matrix("111", "011", "111")).max())
                .isEqualTo(0.25);
    }

    @Test
    void overdrawCountsHiddenFacesThatFaceTheCamera() {
        Footage footage = render(new Camera(32, 32, 32, 0, 0));
        int hallFaces = scene.requireGeometry().cells().get(1).faces().size();
        assertThat(footage.drawCost(BLIND)).isEqualTo(new DrawCost(5, 1, 0));
        assertThat(footage.drawCost(Horseshoe.truePvs()).facesPerFrame()).isEqualTo(5 + hallFaces);
        assertThat(footage.drawCostWithoutCulling().facesPerFrame()).isEqualTo(10 + hallFaces);
        // The far room's fronts cover the outline of its near wall, a ninth of the view, less its open side, a
        // trapezium.
        double farRoom = footage.drawCostWithFrustum().overdraw()
                - footage.drawCost(Horseshoe.truePvs()).overdraw();
        double openSide = (1 / 3.0 + 1 / 5.0) / 2 * (1 / 3.0 - 1 / 5.0) / 2;
        assertThat(farRoom).isCloseTo(1 / 9.0 - openSide, within(0.003));
        assertThat(footage.drawCostWithoutCulling().overdraw())
                .isEqualTo(footage.drawCostWithFrustum().overdraw());
    }

    @Test
    void countsTheFramesWithGeometryMissing() {
        Footage footage = render(IN_HALL_FACING_ROOM, IN_ROOM_FACING_WALL, IN_HALL_FACING_ROOM);
        assertThat(footage.drawCost(BLIND).framesWithMissing()).isEqualTo(2);
        assertThat(footage.drawCost(Horseshoe.truePvs()).framesWithMissing()).isZero();
    }

    @Test
    void leavesOutCamerasInWalls() {
        Footage footage = render(new Camera(96, 32, 32, 0, 0), IN_ROOM_FACING_WALL);
        assertThat(footage.frameCount()).isEqualTo(1);
        assertThat(footage.camerasLeftOut()).isEqualTo(1);
    }

    @Test
    void thePictureShowsWhatIsMissingInRedWhereItIs() {
        BufferedImage picture = ErrorPicture.draw(scene, new Camera(60, 127.875, 60, -90, 0), BLIND);
        int size = picture.getWidth();
        assertThat(isRed(picture, size * 3 / 4, size * 3 / 4))
                .as("below, to the right")
                .isTrue();
        assertThat(isRed(picture, size / 4, size * 3 / 4)).isFalse();
        assertThat(isRed(picture, size * 3 / 4, size / 4)).isFalse();
    }

    private static boolean isRed(BufferedImage picture, int x, int y) {
        Color colour = new Color(picture.getRGB(x, y));
        return colour.getRed() > 3 * colour.getGreen();
    }

    private Footage render(Camera... cameras) {
        try (Context context = new Context(1, 1)) {
            return Footage.render(scene, List.of(cameras), context);
        }
    }
}
