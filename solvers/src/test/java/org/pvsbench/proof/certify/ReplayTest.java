package org.pvsbench.proof.certify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class ReplayTest {
    @Test
    void provesTheSamePairsUnderOtherNumbers() {
        PortalGraph graph = RandomScenes.scene(3).graph();
        int last = graph.cellCount() - 1;
        PortalGraph renumbered = new PortalGraph(
                last + 1,
                graph.portals().stream()
                        .map(portal -> new Portal(
                                        last - portal.back(), last - portal.front(), portal.winding(), portal.plane())
                                .leaving(last - portal.front()))
                        .toList());
        try (Context context = new Context(1, 2)) {
            Certificate certificate = Certifier.certify(graph, Budget.DEFAULT, context);
            VisibilityMatrix replayed =
                    Replay.of(certificate.witnesses(), renumbered, context).visible();
            assertThat(replayed)
                    .isEqualTo(Certifier.certify(renumbered, Budget.DEFAULT, context)
                            .lower());
        }
    }

    @Test
    void aLineThatNowMeetsAWallProvesOnlyWhatLiesOnEachSide() {
        Witness line = new Witness(new Vector3d(-1, 31.95, 64), new Vector3d(257, 31.95, 64), List.of(), List.of());
        assertThat(replay(line, "hairline.prt").witnesses()).map(Witness::cells).containsExactly(List.of(0, 1, 2, 3));
        assertThat(replay(line, "hairline.prt").brokenLines()).isZero();
        assertThat(replay(line, "zigzag.prt").witnesses())
                .map(Witness::cells)
                .containsExactly(List.of(0, 1), List.of(2, 3));
        assertThat(replay(line, "zigzag.prt").brokenLines()).isOne();
    }

    private static Replay replay(Witness line, String level) {
        try (Context context = new Context(1, 1)) {
            return Replay.of(
                    List.of(line),
                    Levels.open(TestFiles.smallCase(level).toString()).graph(),
                    context);
        }
    }
}
