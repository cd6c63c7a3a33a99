package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.testing.RandomScenes;

/** Lines and looks ahead, forced on small levels, change the flood's work and not its answer. */
class ShortcutsTest {
    private static final Shortcuts NEVER = new Shortcuts(Integer.MAX_VALUE, Integer.MAX_VALUE);
    private static final Shortcuts LINES = new Shortcuts(0, Integer.MAX_VALUE);
    private static final Shortcuts LOOKS = new Shortcuts(Integer.MAX_VALUE, 1);
    private static final Shortcuts BOTH = new Shortcuts(0, 5);

    private static Result solve(PortalGraph graph, Shortcuts shortcuts, int threads) {
        try (Context context = new Context(threads, threads)) {
            return PortalFlood.solve(graph, Clip.SOURCE, shortcuts, context);
        }
    }

    private static long steps(Result result) {
        return result.counters().get("portals_passed");
    }

    @Property(seed = "1", tries = 10)
    void randomLevelsKeepTheirAnswers(@ForAll long seed) {
        PortalGraph graph = RandomScenes.scene(seed).graph();

        assertThat(solve(graph, BOTH, 1).matrix())
                .isEqualTo(solve(graph, NEVER, 1).matrix());
    }

    @ParameterizedTest
    @ValueSource(strings = {"builtin:pillars:cells=100", "builtin:rooms:cells=200"})
    void eachShortcutIsTakenAndRepeatsOnAnyThreads(String level) {
        PortalGraph graph = Levels.open(level).graph();
        Result plain = solve(graph, NEVER, 1);
        Result byLines = solve(graph, LINES, 1);
        Result byLooks = solve(graph, LOOKS, 1);

        assertThat(byLines.matrix()).isEqualTo(plain.matrix()).isEqualTo(byLooks.matrix());
        assertThat(steps(byLines)).isLessThan(steps(plain));
        assertThat(steps(byLooks)).isNotEqualTo(steps(plain));
        assertThat(solve(graph, BOTH, 5)).isEqualTo(solve(graph, BOTH, 1));
        assertThat(solve(graph.scaled(0x1p-12), LINES, 1).matrix()).isEqualTo(plain.matrix());
    }
}
