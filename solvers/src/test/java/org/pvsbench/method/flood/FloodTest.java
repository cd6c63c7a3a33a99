package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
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
    void aStepCutsDownBothTheTargetAndTheSource() {
        FlatExits exits = new FlatExits(
                chain(exit(0, 0, 10), exit(10, 8, 20), exit(20, 0, 10)).graph());
        Link[] links = {new Link(), new Link(), new Link()};
        links[0].begin(exits, 0);
        // Each cell has its way back and then its way on, so the forward exits are the even ones.
        for (int step = 1; step < links.length; step++) {
            assertThat(links[step - 1].stepTo(exits, 2 * step, Clip.SOURCE, links[step]))
                    .isTrue();
            links[step].aim();
        }

        assertThat(List.of(links[2].source, links[2].pass))
                .allSatisfy(window -> assertThat(Winding.of(Arrays.copyOf(window.xyz, window.length))
                                        .bounds()
                                        .minY()
                                * exits.unit)
                        .isCloseTo(6, within(0.01)));
    }

    @Test
    void progressAllowsForLaterRowsBeingCheaper() {
        List<Double> shares = new ArrayList<>();
        try (Context context = new Context(1, 1, (stage, done, total) -> shares.add((double) done / total), false)) {
            PortalFlood.solve(
                    chain(exit(0, 0, 10), exit(10, 0, 10), exit(20, 0, 10)).graph(), Clip.SOURCE, context);
        }

        assertThat(shares).containsExactly(0.0, 7 / 16.0, 12 / 16.0, 15 / 16.0, 1.0);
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
