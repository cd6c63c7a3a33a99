package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.io.Outputs;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certificate.Milestone;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code certify} command. */
@Command(name = "certify", description = "Proves each pair of cells visible or hidden, as far as the budget allows.")
public final class CertifyCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for lower.pvs, upper.pvs, witnesses.csv and certificate.json.")
    private Path folder;

    @Option(
            names = "--no-flood",
            description = "Trust nothing to the portal flood: refute every hidden pair by the exact search. Slower.")
    private boolean noFlood;

    @Option(
            names = "--overwrite",
            description =
                    "Replace the folder's files even if they belong to another scene, prove more, or were changed.")
    private boolean overwrite;

    @Mixin
    private BudgetOptions budgetOptions;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        Budget budget = budgetOptions.budget();
        Scene scene = levelOptions.open(level, spec.commandLine().getErr());
        try (Outputs outputs = new Outputs(overwrite, "--overwrite")) {
            CertificateFiles.claim(folder, scene, outputs);
            return certify(scene, budget);
        }
    }

    private int certify(Scene scene, Budget budget) throws IOException {
        Certificate certificate;
        ProgressPrinter progress = run.progress();
        try (Context context = run.context(progress, false)) {
            certificate = noFlood
                    ? Certifier.certifyWithoutFlood(scene.graph(), budget, context)
                    : Certifier.certify(scene.graph(), budget, context);
        }
        progress.erase();
        if (!overwrite) {
            CertificateFiles.requireNoLoss(certificate, scene, folder);
        }
        CertificateFiles.write(certificate, scene, folder);
        print(scene, certificate, spec.commandLine().getOut());
        return DONE;
    }

    private void print(Scene scene, Certificate certificate, PrintWriter out) {
        long pairs = (long) scene.cellCount() * (scene.cellCount() - 1);
        long upper = certificate.upper().pairCount();
        Milestone last = certificate.history().get(certificate.history().size() - 1);
        out.printf(Locale.ROOT, "%s: %,d cells, %,d ordered pairs%n", scene.name(), scene.cellCount(), pairs);
        out.printf(
                Locale.ROOT,
                "  proven visible %,13d  by %,d witnesses, each checked exactly%n",
                certificate.lower().pairCount(),
                certificate.witnesses().size());
        out.printf(Locale.ROOT, "  proven hidden  %,13d%n", pairs - upper);
        out.printf(
                Locale.ROOT,
                "  undecided      %,13d  %s of the upper bound%n",
                certificate.undecidedPairs(),
                Shares.percent((double) certificate.undecidedPairs() / Math.max(1, upper)));
        out.printf(
                Locale.ROOT, "Took %.1f s and %,d steps of work. Written to %s%n", last.seconds(), last.work(), folder);
        out.flush();
    }
}
