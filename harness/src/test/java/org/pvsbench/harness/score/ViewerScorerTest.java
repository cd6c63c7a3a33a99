package org.pvsbench.harness.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.sampling.ViewerVolumes;

/** On four viewers and ten targets, few enough to count. */
class ViewerScorerTest {

    /** Each viewer has so many of the first targets. */
    private static VisibilityMatrix rows(int... counts) {
        return VisibilityMatrix.of(
                MatrixShape.of(4, 10),
                viewer -> Row.of(IntStream.range(0, counts[viewer]).toArray()));
    }

    private static Run.Viewers score(double... volumes) {
        return new ViewerScorer(new Bounds(rows(4, 4, 8, 0), rows(4, 6, 8, 0)), volumes).score(rows(4, 3, 2, 5));
    }

    @Test
    void percentilesAreOfTheViewersThatAreDueAnythingAndVolumeWeighsTheirPairs() {
        assertThat(score(10, 4, 1, 2))
                .isEqualTo(new Run.Viewers(0, 0, 0.25, 0.75, 0.75, 0.75, 0.75, 10 / 64.0, 10 / 64.0, 8 / 64.0));
    }

    @Test
    void flatViewersHaveNoErrorByVolume() {
        assertThat(score(0, 0, 0, 0).missedByVolume()).isNull();
    }

    @Test
    void aLevelsViewersFillItsOpenSpace() {
        CsgScene twoRooms =
                new CsgScene().subtract(Solid.box(0, 0, 0, 200, 90, 50)).subtract(Solid.box(0, 110, 0, 100, 200, 50));

        assertThat(Arrays.stream(ViewerVolumes.of(BspCompiler.compile("two rooms", twoRooms)))
                        .sum())
                .isCloseTo(300 * 90 * 50, within(2000.0));
    }
}
