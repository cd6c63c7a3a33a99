package org.pvsbench.harness.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** On three cells, few enough to count. */
class ScoringTest {
    private static final Scene BARE = Scene.ofPortals("three", new PortalGraph(3, List.of()));

    /** Each pair is two digits: the viewer and the target. */
    private static VisibilityMatrix pairs(String... pairs) {
        MatrixBuilder matrix = new MatrixBuilder(3);
        List.of(pairs).forEach(pair -> matrix.add(pair.charAt(0) - '0', pair.charAt(1) - '0'));
        return matrix.build();
    }

    private static Cell cellWithFaces(Integer... faces) {
        return new Cell(List.of(), List.of(), Box.EMPTY, List.of(), List.of(faces), false);
    }

    @Test
    void missesAndExtrasDoNotCancel() {
        Run.Scores scores =
                new ReferenceScorer(BARE, pairs("01", "10", "12", "21")).score(pairs("01", "21", "02", "20"));
        assertThat(scores).isEqualTo(new Run.Scores(4, 2, 2, 4, 0.5, 0.5, 1, 2, null, null, 3));
    }

    @Test
    void aFaceIsMissedOnlyIfNoCellThatIsSeenListsIt() {
        Face face = new Face(List.of());
        Geometry geometry = new Geometry(
                List.of(cellWithFaces(0, 1), cellWithFaces(1, 2), cellWithFaces(2, 3)),
                List.of(face, face, face, face),
                new BspTree(~0, List.of(), List.of(new BspTree.Leaf(0, false))),
                Box.EMPTY,
                1);
        Scene scene = new Scene(
                "three",
                BARE.graph(),
                Optional.of(geometry),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                BARE.facts(),
                List.of());

        Run.Scores scores = new ReferenceScorer(scene, pairs("01", "10", "12", "21")).score(pairs("02", "10", "21"));

        assertThat(scores.missedPairs()).isEqualTo(2);
        assertThat(scores.missedFaces()).isEqualTo(1);
        assertThat(scores.facesPerCell()).isEqualTo((4 + 3 + 3) / 3.0);
    }

    @Test
    void undecidedPairsAreNoErrorButWidenTheRange() {
        ProvenScorer scorer = new ProvenScorer(BARE, new Bounds(pairs("01", "10"), pairs("01", "10", "12", "21")));
        assertThat(scorer.score(pairs("01", "10", "12", "21"))).isEqualTo(new Run.Proven(0, 0, 0, 2, 2, null, 0, null));
        assertThat(scorer.score(pairs("01", "12", "02"))).isEqualTo(new Run.Proven(1, 1, 1, 1, 2, 1, 1, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0           | 0%
            0.000000628 | 0.0000628%
            0.9994      | 99.9%
            0.9996      | >99.9%
            1           | 100%
            1.0004      | >100%
            12          | 1,200%
            """)
    void aShareNeverRoundsToNoneOrAll(double share, String text) {
        assertThat(Shares.percent(share)).isEqualTo(text);
    }
}
