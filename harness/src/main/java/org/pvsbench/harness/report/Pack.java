package org.pvsbench.harness.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.io.WholeFile;

/**
 * What draws a report's charts and tables again: each folder's provenance and rows, and a paper's file. It has no
 * scene, matrix or line of sight, from which a level's geometry could be told. Rows that had to be scored against
 * another folder's basis are packed as so scored, since the reviewer has no matrices to do it with.
 */
public final class Pack {
    private static final String PAPER = "paper.toml";

    /** A fixed date makes the same results give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Map<String, String> textOfFile = new LinkedHashMap<>();
    private final String command;

    private Pack(ResultsFolder results, Optional<PaperFile> paper) throws IOException {
        command = "pvsbench report results" + (paper.isPresent() ? " --paper " + PAPER : "");
        textOfFile.put(
                "README.txt",
                "These are results of pvsbench " + results.provenance().version() + ". In this folder,\n\n    "
                        + command
                        + "\n\ndraws their charts and tables. results/runs.csv has a row for each trial, and results/results.json\n"
                        + "says how they were made and gives each scene's hash.\n");
        textOfFile.put("results/results.json", results.manifestAsJson());
        textOfFile.put("results/runs.csv", results.runsAsCsv());
        if (paper.isPresent()) {
            textOfFile.put(PAPER, Files.readString(paper.get().path()));
        }
    }

    /** Refuses a paper's file that the results cannot satisfy, since the reviewer could not mend it. */
    public static Pack of(List<Path> folders, Optional<Path> paperFile, Consumer<String> notes) throws IOException {
        ResultsFolder results = Gathering.of(folders, Path.of("results"), notes);
        Optional<PaperFile> paper =
                paperFile.isPresent() ? Optional.of(PaperFile.read(paperFile.get())) : Optional.empty();
        paper.ifPresent(file -> file.exhibitsOf(results));
        return new Pack(results, paper);
    }

    public String command() {
        return command;
    }

    public void write(Path archive) throws IOException {
        WholeFile.write(archive, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (Map.Entry<String, String> file : textOfFile.entrySet()) {
                    ZipEntry entry = new ZipEntry(file.getKey());
                    entry.setTimeLocal(DATE);
                    zip.putNextEntry(entry);
                    zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
                }
            }
        });
    }
}
