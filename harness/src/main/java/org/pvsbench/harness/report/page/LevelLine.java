package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.method.guided.LineRounds;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * A line of sight that answers "Why?" on a level. The lines are the certificate's witnesses. A level without one has
 * lines walked in its stored scene; no score depends on those.
 *
 * @param ends the segment, which starts in {@code firstCell}
 */
record LevelLine(List<Double> ends, int firstCell, List<Integer> portals) {
    private static final Allowance LINES_WALKED = new Allowance(50_000, 400_000);
    private static final int LINES_WALKED_PER_PORTAL = 200;
    private static final long SEED = 1;

    /** The lines that pass a trial's worst cell are the last to be left out. */
    static List<LevelLine> allOf(ResultsFolder results, StoredLevel level, PortalGraph graph, Basis basis)
            throws IOException {
        Set<Integer> worstCells = results.runsOf(level).stream()
                .filter(Run::isOk)
                .flatMap(run -> Stream.ofNullable(basis.errorsOf(run).worstCell()))
                .collect(Collectors.toSet());
        Optional<Path> stored = results.witnesses(level);
        List<Witness> found =
                stored.isPresent() ? WitnessCsv.read(stored.get()) : walk(graph, LINES_WALKED.shareOf(results));
        Rounded rounded = new Rounded(graph.unit());
        return Allowance.LINES_CARRIED
                .choose(
                        withoutRedundant(found, graph),
                        line -> line.cells().stream().anyMatch(worstCells::contains),
                        results)
                .stream()
                .map(line -> new LevelLine(
                        rounded.of(List.of(line.start(), line.end())),
                        line.cells().get(0),
                        line.portals()))
                .toList();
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
}
