package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import org.pvsbench.testing.TestFiles;

class FloodTest {
    private static final List<String> FINE_FLOODS =
            List.of("portal-flood", "portal-flood:clip=target", "merged-flood", "textbook-flood");

    @ParameterizedTest
    @CsvSource({"zigzag, 10", "hairline, 12", "thin-cell, 20", "coplanar, 4", "round-portal, 12", "one-cell, 0"})
    void smallCasesGiveTheirKnownAnswers(String name, int pairs) {
        Scene scene = Levels.open(TestFiles.smallCase(name + ".prt").toString());

        assertThat(FINE_FLOODS)
                .allSatisfy(flood -> assertThat(solve(flood, scene).pairCount()).isEqualTo(pairs));
    }

    @ParameterizedTest
    @CsvSource({"0.05, true", "0, false", "-0.05, false"})
    void aLineThatOnlyGrazesEdgesIsNoSight(double overlap, boolean visible) {
        Scene scene = chain(exit(0, 0, 10), exit(10, 10 - overlap, 20), exit(20, 0, 10));

        assertThat(FINE_FLOODS)
                .allSatisfy(flood -> assertThat(solve(flood, scene).sees(0, 3)).isEqualTo(visible));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e-9, 0, -1e-6})
    void aCellOfNoThicknessBlocksNothing(double thickness) {
        Scene scene = chain(exit(0, 0, 10), exit(thickness, 0, 10), exit(10, 0, 10), exit(10 + thickness, 0, 10));

        assertThat(FINE_FLOODS)
                .allSatisfy(flood -> assertThat(solve(flood, scene).pairCount()).isEqualTo(20));
    }

    @Test
    void neighboursSeeEachOtherThroughAPortalWithNoArea() {
        VisibilityMatrix matrix = solve("portal-flood", chain(exit(0, 0, 10), exit(10, 5, 5)));

        assertThat(matrix.sees(1, 2)).isTrue();
        assertThat(matrix.sees(0, 2)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"portal-flood", "merged-flood"})
    void aLongStraightChainNeedsNoDeepStack(String flood) throws Exception {
        int cells = 2000;
        Winding[] exits = new Winding[cells - 1];
        for (int i = 0; i < exits.length; i++) {
            exits[i] = exit(16 * i, 0, 10);
        }
        FutureTask<VisibilityMatrix> task = new FutureTask<>(() -> solve(flood, chain(exits)));
        new Thread(null, task, "small stack", 256 * 1024).start();

        assertThat(task.get().pairCount()).isEqualTo((long) cells * (cells - 1));
    }

    @Test
    void cancellingEndsEveryThread() {
        Winding[] exits = new Winding[200];
        for (int i = 0; i < exits.length; i++) {
            exits[i] = exit(i, 0, 10);
        }
        AtomicReference<Context> running = new AtomicReference<>();
        try (Context context = new Context(
                1,
                7,
                (stage, done, total) -> {
                    if (done > 20) {
                        running.get().cancel();
                    }
                },
                false)) {
            running.set(context);
            assertThatThrownBy(() -> PortalFlood.solve(chain(exits).graph(), Clip.SOURCE, context))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void aTraceShowsTheTargetAndTheSourceShrink() {
        Scene scene = chain(exit(0, 0, 10), exit(10, 8, 20), exit(20, 0, 10));
        Witness line =
                new Witness(new Vector3d(-1, 9, 5), new Vector3d(21, 9, 5), List.of(0, 1, 2, 3), List.of(0, 1, 2));

        List<ChainTrace.Step> steps = ChainTrace.of(scene.graph(), line);

        assertThat(steps).hasSize(2);
        assertThat(steps.get(0).cuts()).isEmpty();
        ChainTrace.Step last = steps.get(1);
        assertThat(last.cuts())
                .hasSize(8)
                .last()
                .extracting(ChainTrace.Cut::remainder)
                .isEqualTo(last.nextPass());
        assertThat(last.target().bounds().minY()).isCloseTo(0, within(0.01));
        assertThat(last.nextPass().bounds().minY()).isCloseTo(6, within(0.01));
        assertThat(last.nextSource().bounds().minY()).isCloseTo(6, within(0.01));
    }

    private static VisibilityMatrix solve(String spec, Scene scene) {
        try (Context context = new Context(1, 1)) {
            return Spec.parse(spec).run(scene, context).matrix();
        }
    }

    private static Winding exit(double x, double fromY, double toY) {
        return Winding.of(x, fromY, 0, x, toY, 0, x, toY, 10, x, fromY, 10);
    }

    private static Scene chain(Winding... exits) {
        List<Portal> portals = new ArrayList<>();
        for (Winding exit : exits) {
            portals.add(Portal.between(portals.size(), portals.size() + 1, exit));
        }
        return Scene.ofPortals("chain", new PortalGraph(exits.length + 1, portals));
    }
}
