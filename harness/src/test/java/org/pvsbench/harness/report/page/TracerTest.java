package org.pvsbench.harness.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.method.guided.LineRounds;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

class TracerTest {
    private static final PortalGraph GRAPH =
            BuiltinLevels.open("rooms:cells=60").graph();
    private static final List<Witness> LINES = walkLines();

    private record Pair(int viewer, int target) {}

    @Test
    void enoughStepsServeEveryPairThatIsTwoPortalsApartOnALine() {
        Set<Pair> due = new HashSet<>();
        for (Witness line : LINES) {
            for (int near = 0; near < line.cells().size(); near++) {
                for (int far = near + 2; far < line.cells().size(); far++) {
                    due.add(new Pair(line.cells().get(near), line.cells().get(far)));
                    due.add(new Pair(line.cells().get(far), line.cells().get(near)));
                }
            }
        }
        Set<Pair> served = new HashSet<>();
        for (Tracer.Trace trace : new Tracer(GRAPH, LINES).trace(List.of(), Integer.MAX_VALUE)) {
            List<Integer> cells = LINES.get(trace.line()).cells();
            int direction = Integer.signum(trace.to() - trace.from());
            for (int step = 0; step < trace.steps().size(); step++) {
                served.add(new Pair(cells.get(trace.from()), cells.get(trace.from() + direction * (step + 2))));
            }
        }
        assertThat(due).isNotEmpty();
        assertThat(served).isEqualTo(due);
    }

    @Test
    void aQuestionIsAnsweredBeforeTheStepsRunOut() {
        List<Integer> cells = LINES.stream()
                .map(Witness::cells)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        int viewer = cells.get(cells.size() - 1);
        BitSet target = new BitSet();
        target.set(cells.get(0));

        assertThat(new Tracer(GRAPH, LINES).trace(List.of(new Tracer.Question(viewer, target)), 1))
                .singleElement()
                .satisfies(trace -> {
                    assertThat(LINES.get(trace.line()).cells().get(trace.from()))
                            .isEqualTo(viewer);
                    assertThat(LINES.get(trace.line()).cells().get(trace.to())).isEqualTo(cells.get(0));
                });
    }

    @Test
    void everyCutShownShrinksTheTargetAndHasAPlaneToDraw() {
        List<TraceStep> steps = new Tracer(GRAPH, LINES)
                .trace(List.of(), 500).stream()
                        .flatMap(trace -> trace.steps().stream())
                        .toList();
        assertThat(steps).anyMatch(step -> step.cuts().size() > 1);
        for (TraceStep step : steps) {
            float before = 1;
            for (TraceStep.Cut cut : step.cuts()) {
                assertThat(cut.targetShare()).isPositive().isLessThan(before);
                assertThat(cut.separator()).hasSizeGreaterThanOrEqualTo(2 * 3);
                before = cut.targetShare();
            }
        }
    }

    private static List<Witness> walkLines() {
        try (Context context = new Context(1, 1)) {
            return new LineRounds(GRAPH, context).walk(2000, () -> false).witnesses();
        }
    }
}
