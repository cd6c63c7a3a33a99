package org.pvsbench.harness.report.figure;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.harness.report.table.TableFiles;

/**
 * The figures and tables written on one subject, the chief ones first.
 *
 * @param level the level's name, or nothing for those that span all levels
 */
public record Exhibits(Optional<String> level, List<FigureFiles> figures, List<TableFiles> tables) {
    public Stream<Path> files() {
        return Stream.concat(
                        figures.stream().map(FigureFiles::files),
                        tables.stream().map(TableFiles::files))
                .flatMap(List::stream);
    }
}
