package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.pvsbench.harness.report.Report;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;

/** Chooses and claims the folder that results go to, so that nothing is overwritten unasked. */
final class OutputFolder {
    static final String DEFAULT_NAME = "pvsbench-results";

    /** What a run or its report would replace, or write into. */
    private static final List<String> OUR_NAMES =
            List.of("results.json", "runs.csv", "index.html", "figures", "tables", "trials", "levels", "junit.xml");

    private OutputFolder() {}

    /** {@code pvsbench-results} in the parent, or the first of {@code -2}, {@code -3} and so on that is not there. */
    static Path makeNew(Path parent) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createDirectory(parent.resolve(number == 1 ? DEFAULT_NAME : DEFAULT_NAME + "-" + number));
            } catch (FileAlreadyExistsException taken) {
                // Try the next.
            }
        }
    }

    /** {@code pvsbench-results-NAME}, with a number after it if that belongs to another experiment of the same name. */
    static Path defaultFor(Owner owner, Path parent) throws IOException {
        for (int number = 1; ; number++) {
            Layout layout =
                    new Layout(parent.resolve(DEFAULT_NAME + "-" + owner.name() + (number == 1 ? "" : "-" + number)));
            if (!Owner.isMarked(layout) || owner.owns(layout)) {
                return layout.root();
            }
        }
    }

    /** For results that start from nothing, and belong to no experiment. */
    static ResultsWriter claimEmpty(Path folder, Outputs outputs) throws IOException {
        ResultsWriter writer = claim(folder, outputs.isForced(), Set.of(), outputs);
        Files.deleteIfExists(writer.layout().owner());
        writer.clear();
        return writer;
    }

    /** For an experiment, which may resume these trials in a folder that it has filled before. */
    static ResultsWriter claimFor(Owner owner, Path folder, Set<String> resumed, Outputs outputs) throws IOException {
        ResultsWriter writer = claim(folder, outputs.isForced() || owner.owns(new Layout(folder)), resumed, outputs);
        owner.mark(writer.layout());
        return writer;
    }

    private static ResultsWriter claim(Path folder, boolean mayReplace, Set<String> resumed, Outputs outputs)
            throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInputException(folder + ": not a folder");
        }
        // Once so that a refused folder is left untouched, and again under the lock, since a run may have ended
        // between.
        refuseIfTaken(folder, mayReplace);
        ResultsWriter writer = ResultsWriter.open(folder);
        try {
            refuseIfTaken(folder, mayReplace);
            Report.claim(folder, outputs);
            writer.claimIndex(outputs, resumed);
        } catch (BadInputException | IOException taken) {
            writer.close();
            throw taken;
        }
        return writer;
    }

    private static void refuseIfTaken(Path folder, boolean mayReplace) {
        for (String name : OUR_NAMES) {
            if (!mayReplace && Files.exists(folder.resolve(name))) {
                throw new BadInputException(folder + ": already holds the " + name
                        + " of other work; choose another --out, or add --overwrite");
            }
        }
    }
}
