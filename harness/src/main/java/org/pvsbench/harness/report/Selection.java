package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/**
 * Which results a figure or table shows. A series is called by its label, which stands for all its curves, or by the
 * longer name of one of them.
 *
 * @param series in the order wanted; all, if it is empty
 * @param levels likewise
 */
public record Selection(List<String> series, List<String> levels, Optional<String> highlight, Looks looks) {

    static final Selection ALL = new Selection(List.of(), List.of(), Optional.empty(), Looks.DEFAULT);

    List<StoredLevel> levelsAmong(List<StoredLevel> stored) {
        List<String> known = stored.stream().map(StoredLevel::name).toList();
        return levels.isEmpty()
                ? stored
                : levels.stream()
                        .map(name -> stored.stream()
                                .filter(level -> level.name().equals(name))
                                .findFirst()
                                .or(() -> stored.stream()
                                        .filter(level -> level.source().equals(name))
                                        .findFirst())
                                .orElseThrow(() -> new BadInputException(Spelling.unknown("level", name, known))))
                        .distinct()
                        .toList();
    }
}
