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

/** Gathers the figures and tables on one subject, and then writes them, the figures on all processors. */
final class ExhibitWriter {
    private final Path figureFolder;
    private final Path tableFolder;
    private final List<Pending<Source>> figures = new ArrayList<>();
    private final List<Pending<Table>> tables = new ArrayList<>();

    /** Makes a figure, if the results have what it shows. */
    interface Source {
        Optional<? extends Figure> make() throws IOException;
    }

    private record Pending<T>(String name, Typesetting typesetting, T content) {}

    ExhibitWriter(Path out, String subfolder) {
        figureFolder = out.resolve(WrittenFiles.FIGURES).resolve(subfolder);
        tableFolder = out.resolve(WrittenFiles.TABLES).resolve(subfolder);
    }

    void figure(String name, Typesetting typesetting, Source source) {
        figures.add(new Pending<>(name, typesetting, source));
    }

    void table(String name, Typesetting typesetting, Optional<Table> table) {
        table.ifPresent(present -> tables.add(new Pending<>(name, typesetting, present)));
    }

    Exhibits write(Optional<String> level) throws IOException {
        List<TableFiles> written = new ArrayList<>();
        for (Pending<Table> table : tables) {
            written.add(TableFiles.write(table.content(), table.typesetting().width(), tableFolder, table.name()));
        }
        try {
            return new Exhibits(
                    level,
                    figures.parallelStream()
                            .flatMap(figure -> write(figure).stream())
                            .toList(),
                    written);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Optional<FigureFiles> write(Pending<Source> pending) {
        try {
            Optional<? extends Figure> figure = pending.content().make();
            return figure.isEmpty()
                    ? Optional.empty()
                    : Optional.of(FigureFiles.write(figure.get(), pending.typesetting(), figureFolder, pending.name()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
