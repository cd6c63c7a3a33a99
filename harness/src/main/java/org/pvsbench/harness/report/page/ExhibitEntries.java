package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.report.figure.FigureFiles;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.TableFiles;

/** Figures and tables with copies of their files, so that the links still work when the page is sent on alone. */
record ExhibitEntries(List<FigureEntry> figures, List<TableEntry> tables) {
    static final ExhibitEntries NONE = new ExhibitEntries(List.of(), List.of());

    record FileEntry(String name, String part) {}

    record FigureEntry(String title, String caption, String svg, List<FileEntry> files) {}

    record TableEntry(Table table, List<FileEntry> files) {}

    static ExhibitEntries of(Exhibits exhibits, Parts parts) throws IOException {
        List<FigureEntry> figures = new ArrayList<>();
        for (FigureFiles figure : exhibits.figures()) {
            // The PNG is the largest file, and shows nothing that the SVG does not.
            List<Path> files = figure.files().stream()
                    .filter(file -> !file.equals(figure.png()))
                    .toList();
            figures.add(new FigureEntry(
                    figure.title(), figure.caption(), parts.add(Files.readAllBytes(figure.svg())), copy(files, parts)));
        }
        List<TableEntry> tables = new ArrayList<>();
        for (TableFiles table : exhibits.tables()) {
            tables.add(new TableEntry(table.table(), copy(table.files(), parts)));
        }
        return new ExhibitEntries(figures, tables);
    }

    private static List<FileEntry> copy(List<Path> files, Parts parts) throws IOException {
        List<FileEntry> entries = new ArrayList<>();
        for (Path file : files) {
            entries.add(new FileEntry(file.getFileName().toString(), parts.add(Files.readAllBytes(file))));
        }
        return entries;
    }
}
