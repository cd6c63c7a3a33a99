package org.pvsbench.harness.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;

/**
 * Remembers what a report wrote, so that the next can remove what no longer follows from the results: a stale figure
 * would pass for a current one. Files that a user put beside them stay.
 */
record WrittenFiles(Path results, Path list) {
    static final String FIGURES = "figures";
    static final String TABLES = "tables";

    private static final String LIST = ".report-files";

    /** The list is read back from a file, and must not lead elsewhere. */
    private static final Pattern OURS = Pattern.compile("(" + FIGURES + "|" + TABLES + ")(/[a-z0-9_-]+){1,2}\\.[a-z]+");

    static WrittenFiles ofReport(Path folder) {
        return new WrittenFiles(folder, folder.resolve(LIST));
    }

    /** Each paper's file has its own list, so that a paper and its supplement can share a folder. */
    static WrittenFiles ofPaper(Path folder, Path paper) {
        return new WrittenFiles(
                folder,
                folder.resolve(
                        LIST + "-" + Layout.fileNamePart(paper.getFileName().toString())));
    }

    boolean areListed() {
        return Files.exists(list);
    }

    /** Version 0.1.0 left no receipts, so the list vouches for the files that have none. */
    void claim(Outputs outputs, boolean withPage) throws IOException {
        Path page = results.resolve("index.html");
        Set<Path> listed = new HashSet<>();
        if (areListed()) {
            listed.add(page);
            Files.readAllLines(list).stream()
                    .filter(OURS.asMatchPredicate())
                    .forEach(name -> listed.add(results.resolve(name)));
        }
        Appraisal.Appraiser appraiser = file -> Appraisal.LOOKS_OURS.when(listed.contains(file));
        outputs.claimFolder(results, name -> name.startsWith(FIGURES) || name.startsWith(TABLES), appraiser);
        if (withPage) {
            outputs.claim(page, appraiser);
        }
    }

    /** @param spared the names of figures that are still true, but could not be drawn again */
    void replace(List<Exhibits> exhibits, List<String> spared) throws IOException {
        List<String> current = exhibits.stream()
                .flatMap(Exhibits::files)
                .map(file -> results.relativize(file).toString().replace(File.separatorChar, '/'))
                .collect(Collectors.toCollection(ArrayList::new));

        for (String earlier : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
            if (OURS.matcher(earlier).matches() && !current.contains(earlier)) {
                if (spared.stream().anyMatch(name -> earlier.contains("/" + name + "."))) {
                    current.add(earlier);
                } else {
                    WholeFile.delete(results.resolve(earlier));
                }
            }
        }
        WholeFile.writeText(list, String.join("\n", current) + "\n");
    }
}
