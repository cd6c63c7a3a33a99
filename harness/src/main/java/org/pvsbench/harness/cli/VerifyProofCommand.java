package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.BoundFile;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.harness.results.certificate.ProofFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code verify-proof} command. */
@Command(
        name = "verify-proof",
        description = "Checks both bounds of a certificate that was made with --proof. Exits 1 if a claim fails.")
public final class VerifyProofCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Parameters(index = "1", paramLabel = "DIR", description = "The folder that certify --proof wrote for it.")
    private Path folder;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        Scene scene = levelOptions.open(level, spec.commandLine().getErr());
        CertificateFiles.Summary summary = CertificateFiles.summaryOf(folder, scene);
        VisibilityMatrix lower = BoundFile.LOWER.read(folder, scene.shape());
        VisibilityMatrix upper = BoundFile.UPPER.read(folder, scene.shape());
        List<String> faults;
        WitnessCheck witnesses;
        ProgressPrinter progress = run.progress();
        try (Context context = run.context(progress, false)) {
            faults = new ArrayList<>(ProofFile.faults(folder, scene, upper, context));
            witnesses = WitnessCheck.of(scene, folder.resolve(CertificateFiles.WITNESSES), context);
        }
        progress.erase();
        long disputed = lower.or(witnesses.proven()).minus(upper).pairCount();
        if (disputed > 0) {
            faults.add(0, String.format(Locale.ROOT, "pairs that are called both visible and hidden: %,d", disputed));
        }
        if (!summary.describes(lower, upper)) {
            faults.add(CertificateFiles.SUMMARY + " gives other numbers of pairs than the bounds have");
        }
        if (!summary.describes(scene)) {
            faults.add(CertificateFiles.SUMMARY + " gives another clearance or size than the scene has");
        }

        PrintWriter out = spec.commandLine().getOut();
        witnesses.print(out);
        boolean isWitnessed = witnesses.printCoverage(lower, BoundFile.LOWER.in(folder), out);
        WitnessCheck.printFirst(faults, out);
        boolean holds = isWitnessed && witnesses.faults().isEmpty() && faults.isEmpty();
        out.println(holds ? verdict(lower, upper) : "The certificate does not hold.");
        out.flush();
        return holds ? DONE : FAULT_FOUND;
    }

    private static String verdict(VisibilityMatrix lower, VisibilityMatrix upper) {
        return String.format(
                Locale.ROOT,
                "Both bounds hold: %,d pairs are visible, %,d are hidden, and %,d are undecided.",
                lower.pairCount(),
                upper.shape().possiblePairs() - upper.pairCount(),
                upper.pairCount() - lower.pairCount());
    }
}
