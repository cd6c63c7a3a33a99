package org.pvsbench.harness.report.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.io.WholeFile;

/**
 * A table as written.
 *
 * @param name says which kind of table it is, and names its files
 * @param files Markdown and LaTeX; then its claim as LaTeX, if it makes one
 */
public record TableFiles(String name, Table table, List<Path> files) {

    /** The width, in points, is that of the column or page that the LaTeX must fit. */
    public static TableFiles write(Table table, int width, Path folder, String name) throws IOException {
        Map<Path, String> texts = new LinkedHashMap<>();
        texts.put(folder.resolve(name + ".md"), Markdown.of(table));
        texts.put(folder.resolve(name + ".tex"), Booktabs.of(table, width));
        if (!table.claim().isEmpty()) {
            texts.put(folder.resolve(name + "-claim.tex"), Latex.text(table.claim()) + "%\n");
        }
        for (Map.Entry<Path, String> file : texts.entrySet()) {
            WholeFile.writeText(file.getKey(), file.getValue());
        }
        return new TableFiles(name, table, List.copyOf(texts.keySet()));
    }
}
