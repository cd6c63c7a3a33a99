package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.harness.results.certificate.WitnessCsv.Row;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code verify-witnesses} command. */
@Command(
        name = "verify-witnesses",
        description = "Checks each line of a witnesses.csv in exact arithmetic. Exits 1 if one is false.")
public final class VerifyWitnessesCommand implements Subcommand {
    private static final int MOST_FAULTS_SHOWN = 20;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Parameters(index = "1", paramLabel = "WITNESSES.csv", description = "Witnesses made for that level.")
    private Path file;

    @Option(
            names = "--lower",
            paramLabel = "FILE.pvs",
            description = "Also check that each pair of this matrix has a witness.")
    private @Nullable Path lowerFile;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        Scene scene = levelOptions.open(level, spec.commandLine().getErr());
        List<Row> rows = WitnessCsv.readRows(file);
        VisibilityMatrix claimed = lowerFile == null ? null : MatrixFiles.read(lowerFile, scene.shape());
        List<Optional<String>> faults = check(scene, rows);

        PrintWriter out = spec.commandLine().getOut();
        WitnessedPairs proven = new WitnessedPairs(scene.cellCount());
        int falseCount = 0;
        for (int item = 0; item < rows.size(); item++) {
            if (faults.get(item).isEmpty()) {
                proven.add(rows.get(item).witness());
            } else if (++falseCount <= MOST_FAULTS_SHOWN) {
                out.println(file + ", row " + rows.get(item).number() + ": "
                        + faults.get(item).orElseThrow());
            }
        }
        out.printf(
                Locale.ROOT,
                "%,d of %,d witnesses hold, and prove %,d pairs visible.%n",
                rows.size() - falseCount,
                rows.size(),
                proven.pairCount());
        if (2 * falseCount > rows.size()) {
            out.println("Were they made for another build? 'pvsbench audit --witnesses' uses their coordinates alone.");
        }
        long unproven = claimed == null ? 0 : claimed.minus(proven.matrix()).pairCount();
        if (claimed != null) {
            out.printf(
                    Locale.ROOT,
                    "%,d of the %,d pairs of %s have no witness.%n",
                    unproven,
                    claimed.pairCount(),
                    lowerFile);
        }
        out.flush();
        return falseCount == 0 && unproven == 0 ? DONE : FAULT_FOUND;
    }

    private List<Optional<String>> check(Scene scene, List<Row> rows) {
        try (Context context = run.context()) {
            context.beginStage("checking witnesses", rows.size());
            return context.map(
                    rows.size(),
                    item -> WitnessChecker.fault(scene.graph(), rows.get(item).witness()));
        }
    }
}
