package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Geometry;

class PicturesTest {
    private static VisibilityMatrix matrix(int cells, BiPredicate<Integer, Integer> sees) {
        return VisibilityMatrix.ofRows(cells, viewer -> {
            BitSet row = new BitSet();
            for (int target = 0; target < cells; target++) {
                row.set(target, sees.test(viewer, target));
            }
            return row;
        });
    }

    private static Color colourAt(BufferedImage image, double across, double down) {
        return new Color(image.getRGB((int) (across * image.getWidth()), (int) (down * image.getHeight())));
    }

    @Test
    void eachKindOfPairHasItsColourInItsViewersRow() {
        Bounds truth = new Bounds(
                matrix(5, (viewer, target) -> viewer == 0 && target == 1),
                matrix(5, (viewer, target) -> viewer == 0 && target <= 2));
        BufferedImage image = MatrixPicture.of(matrix(5, (viewer, target) -> viewer == 0 && target == 3), truth);
        assertThat(Arrays.stream(new double[] {0.1, 0.3, 0.5, 0.7, 0.9})
                        .mapToObj(across -> colourAt(image, across, 0.1)))
                .containsExactly(
                        MatrixPicture.RIGHT,
                        MatrixPicture.MISSED,
                        MatrixPicture.UNDECIDED,
                        MatrixPicture.EXTRA,
                        Color.WHITE);
        assertThat(colourAt(image, 0.1, 0.3)).isEqualTo(Color.WHITE);
    }

    @Test
    void oneMissAmongMillionsOfPairsStillShows() {
        VisibilityMatrix all = VisibilityMatrix.allVisible(1501);
        BufferedImage image = MatrixPicture.of(
                matrix(1501, (viewer, target) -> viewer != 700 || target != 1500), new Bounds(all, all));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(pixels).filter(rgb -> rgb == MatrixPicture.MISSED.getRGB()))
                .hasSize(1);
    }

    @Test
    void theMapShadesTheCellThatMissesWithNorthUp() {
        CsgScene twoRooms =
                new CsgScene().subtract(Solid.box(0, 0, 0, 200, 90, 50)).subtract(Solid.box(0, 110, 0, 200, 200, 50));
        Geometry geometry = BspCompiler.compile("two rooms", twoRooms).requireGeometry();
        int north = geometry.cellAt(100, 150, 25);
        int cells = geometry.cells().size();
        BufferedImage image = new MissMap(geometry)
                .of(matrix(cells, (viewer, target) -> viewer != north), VisibilityMatrix.allVisible(cells));

        assertThat(colourAt(image, 0.4, 0.2)).isEqualTo(MissMap.SHADES.get(4).colour());
        assertThat(colourAt(image, 0.4, 0.5)).isEqualTo(Color.WHITE);
        assertThat(colourAt(image, 0.4, 0.8)).isEqualTo(MissMap.SHADES.get(0).colour());
    }
}
