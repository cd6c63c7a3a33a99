package org.pvsbench.harness.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.report.figure.Figure;
import org.pvsbench.harness.report.figure.FigureFiles;
import org.pvsbench.harness.report.figure.Typesetting;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.TableFiles;

/** Gathers the figures and tables on one subject, and writes the figures on all processors. */
final class ExhibitWriter {
    private final Path figureFolder;
    private final Path tableFolder;
    private final List<Pending> figures = new ArrayList<>();
    private final List<TableFiles> tables = new ArrayList<>();

    /** Makes a figure, if the results have what it shows. */
    interface Source {
        Optional<? extends Figure> make() throws IOException;
    }

    private record Pending(String name, Source source) {}

    ExhibitWriter(Path results, String subfolder) {
        figureFolder = results.resolve(WrittenFiles.FIGURES).resolve(subfolder);
        tableFolder = results.resolve(WrittenFiles.TABLES).resolve(subfolder);
    }

    void figure(String name, Source source) {
        figures.add(new Pending(name, source));
    }

    void table(String name, Optional<Table> table) throws IOException {
        if (table.isPresent()) {
            tables.add(TableFiles.write(table.get(), tableFolder, name));
        }
    }

    Exhibits finish(Optional<String> level, Typesetting typesetting) throws IOException {
        try {
            return new Exhibits(
                    level,
                    figures.parallelStream()
                            .flatMap(figure -> write(figure, typesetting).stream())
                            .toList(),
                    List.copyOf(tables));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Optional<FigureFiles> write(Pending pending, Typesetting typesetting) {
        try {
            Optional<? extends Figure> figure = pending.source().make();
            return figure.isEmpty()
                    ? Optional.empty()
                    : Optional.of(FigureFiles.write(figure.get(), typesetting, figureFolder, pending.name()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
