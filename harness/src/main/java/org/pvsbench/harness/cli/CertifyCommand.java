package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.harness.results.certificate.ProofFile;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certificate.Milestone;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.proof.refute.LevelProver;
import org.pvsbench.proof.shaft.MeshProof;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code certify} command. */
@Command(
        name = "certify",
        description = "Proves each pair of a viewer and a target visible or hidden, as far as the budget allows.")
public final class CertifyCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", arity = "1..*", description = LevelOptions.LEVEL_HELP)
    private List<String> levels;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            required = true,
            description =
                    "The folder for the lower and upper bounds, witnesses.csv and certificate.json. Several levels get a folder each in it, or where it says {level}.")
    private Path output;

    @Option(names = "--proof", description = "Also store why each hidden pair is hidden, for verify-proof to check.")
    private boolean storesProof;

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
        LevelBatch batch = new LevelBatch(levels);
        Path folders = batch.needsNameIn(output) ? output.resolve(LevelBatch.NAME) : output;
        return batch.forEach(
                folders,
                levelOptions,
                spec.commandLine().getErr(),
                (level, scene, folder) -> certifyInto(folder, scene));
    }

    private void certifyInto(Path folder, Scene scene) throws IOException {
        Budget budget = budgetOptions.budget(scene);
        if (noFlood && scene.mesh().isPresent()) {
            throw new BadInputException("--no-flood is for levels, and " + scene.name() + " is a mesh");
        }
        try (Outputs outputs = new Outputs(overwrite, "--overwrite")) {
            CertificateFiles.claim(folder, scene, outputs);
            if (!storesProof && !overwrite && Files.exists(ProofFile.in(folder, scene))) {
                throw new BadInputException(
                        ProofFile.in(folder, scene) + ": would be lost; give --proof, another folder, or --overwrite");
            }
            certify(scene, budget, folder);
        }
    }

    private record Outcome(Certificate certificate, ProofFile proof) {}

    private void certify(Scene scene, Budget budget, Path folder) throws IOException {
        Outcome outcome;
        ProgressPrinter progress = run.progress();
        try (Context context = run.context(progress, false)) {
            outcome = storesProof
                    ? prove(scene, budget, context)
                    : new Outcome(bound(scene, budget, context), ProofFile.NONE);
        }
        progress.erase();
        if (!overwrite) {
            CertificateFiles.requireNoLoss(outcome.certificate(), scene, folder);
        }
        CertificateFiles.write(outcome.certificate(), outcome.proof(), scene, folder);
        print(scene, outcome.certificate(), folder, spec.commandLine().getOut());
    }

    private Certificate bound(Scene scene, Budget budget, Context context) {
        return noFlood
                ? Certifier.certifyWithoutFlood(scene.graph(), budget, context)
                : Certifier.certify(scene, budget, context);
    }

    /** A mesh's proof falls out of the search. A level's is found afterwards, and may leave a few more pairs open. */
    private Outcome prove(Scene scene, Budget budget, Context context) throws IOException {
        if (scene.mesh().isPresent()) {
            MeshProof proof = new MeshProof();
            return new Outcome(MeshCertifier.certify(scene.requireMesh(), budget, context, proof::add), proof::write);
        }
        Certificate found = bound(scene, budget, context);
        long start = System.nanoTime();
        LevelProver.Proven proven = LevelProver.prove(scene.graph(), found.upper(), context);
        return new Outcome(
                found.withUpper(proven.upper(), "proof", (System.nanoTime() - start) / 1e9), proven.proof()::write);
    }

    private void print(Scene scene, Certificate certificate, Path folder, PrintWriter out) {
        long pairs = scene.shape().possiblePairs();
        long upper = certificate.upper().pairCount();
        Milestone last = certificate.last();
        String kind = scene.mesh().isPresent()
                ? String.format(
                        Locale.ROOT,
                        "view %s, %,d triangles, %,d pairs",
                        scene.cellCount() == 1 ? "cell" : "cells",
                        scene.targetCount(),
                        pairs)
                : String.format(
                        Locale.ROOT,
                        "cells, %,d ordered pairs%s",
                        pairs,
                        ScoreTable.clearanceOf(scene.graph().clearance()));
        out.printf(Locale.ROOT, "%s: %,d %s%n", scene.name(), scene.cellCount(), kind);
        out.printf(
                Locale.ROOT,
                "  proven visible %,13d  by %,d witnesses, each checked exactly%n",
                certificate.lower().pairCount(),
                certificate.witnessCount());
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
