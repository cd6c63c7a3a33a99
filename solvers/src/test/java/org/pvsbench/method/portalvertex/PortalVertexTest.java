package org.pvsbench.method.portalvertex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.testing.TestFiles;

class PortalVertexTest {
    /** A square portal from cell {@code back} to the next, centred on the x axis. */
    private static Portal door(int back, double x, double half) {
        return Portal.between(
                back, back + 1, Winding.of(x, -half, -half, x, half, -half, x, half, half, x, -half, half));
    }

    private static Result solve(List<Portal> chain, int edgePoints) {
        try (Context context = new Context(1, 1)) {
            return PortalVertex.solve(new PortalGraph(chain.size() + 1, chain), edgePoints, context);
        }
    }

    @ParameterizedTest
    @CsvSource({"zigzag, 10", "hairline, 12", "thin-cell, 20", "coplanar, 4", "round-portal, 12", "one-cell, 0"})
    void findsTheKnownAnswers(String name, long pairs) {
        Result result = Spec.of(new PortalVertex(), "")
                .run(Levels.open(TestFiles.smallCase(name + ".prt").toString()));
        assertThat(result.matrix().pairCount()).isEqualTo(pairs);
        assertThat(result.counters().getOrDefault("rejected_sightings", 0L)).isZero();
    }

    @Test
    void missesWhatOnlyTheMiddleOfAPortalSees() {
        Result result = solve(List.of(door(0, 0, 100), door(1, 10, 1), door(2, 20, 1)), 5);
        assertThat(result.matrix().sees(0, 3)).isFalse();
        assertThat(result.matrix().sees(3, 0)).isTrue();
    }

    @Test
    void pointsAlongTheEdgesSeeMore() {
        Portal wide = Portal.between(0, 1, Winding.of(0, -100, -1, 0, 100, -1, 0, 100, 1, 0, -100, 1));
        List<Portal> chain = List.of(wide, door(1, 10, 1), door(2, 20, 1));
        assertThat(solve(chain, 0).matrix().sees(0, 3)).isFalse();
        assertThat(solve(chain, 1).matrix().sees(0, 3)).isTrue();
    }

    @Test
    void aLongChainNeedsNoDeepStack() throws Exception {
        List<Portal> chain = new ArrayList<>();
        for (int cell = 0; cell < 1999; cell++) {
            chain.add(Portal.between(cell, cell + 1, Winding.of(cell, 0, 0, cell, 9, 0, cell, 0, 9)));
        }
        FutureTask<Result> run = new FutureTask<>(() -> solve(chain, 0));
        new Thread(null, run, "small stack", 256 * 1024).start();
        assertThat(run.get().matrix().pairCount()).isEqualTo(2000L * 1999);
    }
}
