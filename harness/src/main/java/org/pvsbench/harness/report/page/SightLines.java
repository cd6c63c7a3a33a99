package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.method.guided.LineRounds;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * What answers "Why?" on one level: lines of sight, and the flood's steps along some of them. The lines are the
 * certificate's witnesses. A level without one has lines walked in its stored scene; no score depends on those.
 */
record SightLines(List<Line> lines, List<Tracer.Trace> traces) {
    private static final Allowance LINES_WALKED = new Allowance(50_000, 400_000);
    private static final Allowance LINES_CARRIED = new Allowance(10_000, 60_000);
    private static final Allowance STEPS_TRACED = new Allowance(500, 12_000);
    private static final int LINES_WALKED_PER_PORTAL = 200;
    private static final long SEED = 1;

    /** What the levels of a folder share between them, so that many levels do not make a huge page. */
    private record Allowance(int leastEach, int inAll) {
        int shareOf(ResultsFolder results) {
            return Math.max(leastEach, inAll / results.levels().size());
        }
    }

    /** @param ends the segment, which starts in {@code firstCell} */
    record Line(List<Double> ends, int firstCell, List<Integer> portals) {}

    static SightLines of(ResultsFolder results, StoredLevel level, PortalGraph graph, List<Tracer.Question> questions)
            throws IOException {
        Optional<Path> stored = results.witnesses(level);
        List<Witness> found =
                stored.isPresent() ? WitnessCsv.read(stored.get()) : walk(graph, LINES_WALKED.shareOf(results));
        List<Witness> carried = thinned(withoutRedundant(found, graph), LINES_CARRIED.shareOf(results));
        return new SightLines(
                carried.stream()
                        .map(line -> new Line(
                                new Rounded(graph.unit()).of(List.of(line.start(), line.end())),
                                line.cells().get(0),
                                line.portals()))
                        .toList(),
                new Tracer(graph, carried).trace(questions, STEPS_TRACED.shareOf(results)));
    }

    private static List<Witness> walk(PortalGraph graph, int most) {
        long lines =
                Math.min(most, (long) LINES_WALKED_PER_PORTAL * graph.portals().size());
        try (Context context = new Context(SEED, Runtime.getRuntime().availableProcessors())) {
            return new LineRounds(graph, context).walk(lines, () -> false).witnesses();
        }
    }

    /** Later lines often prove all that an earlier one did. */
    private static List<Witness> withoutRedundant(List<Witness> witnesses, PortalGraph graph) {
        List<Witness> latestFirst = new ArrayList<>(witnesses);
        Collections.reverse(latestFirst);
        return WitnessedPairs.of(graph.cellCount(), latestFirst).witnesses();
    }

    private static List<Witness> thinned(List<Witness> witnesses, int most) {
        int count = Math.min(most, witnesses.size());
        return LongStream.range(0, count)
                .mapToObj(i -> witnesses.get((int) (i * witnesses.size() / count)))
                .toList();
    }
}
