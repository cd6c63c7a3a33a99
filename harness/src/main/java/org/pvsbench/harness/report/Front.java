package org.pvsbench.harness.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.harness.score.stats.Pareto;

/**
 * The best trade-offs between an effort and the errors. Missed and extra pairs always count, so that neither a matrix
 * of all ones nor an empty one is best; so do any further measures.
 */
record Front(Measure effort, List<Measure> further) {

    /** Of all methods; each kind of machine has its own. */
    List<Track> ofAll(List<Track> tracks) {
        return fronts(
                tracks.stream().filter(Track::isRanked).toList(),
                track -> effort.kind().dependsOnMachine() ? track.method().machine() : 0);
    }

    /** Those that are on the front of their own method. */
    List<Track> ofEachMethod(List<Track> tracks) {
        return fronts(tracks.stream().filter(Track::isComplete).toList(), Track::method);
    }

    String meaning() {
        return Stream.concat(Stream.of(effort, Measures.MISSED, Measures.EXTRA), further.stream())
                .map(measure -> Phrases.inSentence(measure.heading()))
                .distinct()
                .collect(Collectors.joining(", ", "Pareto front (", ")"));
    }

    private List<Track> fronts(List<Track> tracks, Function<Track, Object> contestOf) {
        List<Measure> costs = Stream.of(List.of(effort), Measures.RANKED_ERRORS, further)
                .flatMap(List::stream)
                .toList();
        List<Track> entrants = tracks.stream()
                .filter(track -> costs.stream().allMatch(cost -> cost.isKnown(track)))
                .toList();
        Function<Track, double[]> costsOf =
                track -> costs.stream().mapToDouble(cost -> cost.median(track)).toArray();
        return Groups.of(entrants, contestOf).stream()
                .flatMap(rivals -> Pareto.front(rivals, costsOf).stream())
                .toList();
    }
}
