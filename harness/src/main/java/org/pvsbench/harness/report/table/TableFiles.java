package org.pvsbench.harness.report.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.pvsbench.io.WholeFile;

/**
 * A table as written.
 *
 * @param name says which kind of table it is, and names its files
 * @param files Markdown and LaTeX
 */
public record TableFiles(String name, Table table, List<Path> files) {
    public static TableFiles write(Table table, Path folder, String name) throws IOException {
        Path markdown = folder.resolve(name + ".md");
        Path latex = folder.resolve(name + ".tex");
        WholeFile.writeText(markdown, Markdown.of(table));
        WholeFile.writeText(latex, Latex.of(table));
        return new TableFiles(name, table, List.of(markdown, latex));
    }
}
