package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.HolesCsv;
import org.pvsbench.harness.results.certificate.MeshWitnessCsv;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.level.Answers;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.audit.Audit;
import org.pvsbench.proof.audit.Auditor;
import org.pvsbench.proof.audit.Hole;
import org.pvsbench.proof.audit.MeshAudit;
import org.pvsbench.proof.shaft.MeshBounds;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code audit} command. */
@Command(
        name = "audit",
        description =
                "Looks for holes in a PVS, and says how much of it is waste. Exits 1 on a hole, and 3 if the budget leaves it undecided.")
public final class AuditCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Option(
            names = "--pvs",
            paramLabel = "FILE",
            description = "The matrix to audit: .pvs, .pvsz or .txt (default: the level's own PVS).")
    private @Nullable Path pvsFile;

    @Option(
            names = "--witnesses",
            paramLabel = "FILE",
            description = "Also try these lines: a witnesses.csv from any build of the level.")
    private @Nullable Path witnessFile;

    @Option(
            names = "--min-clearance",
            paramLabel = "UNITS",
            description = "Pass over holes that no line gets through with this clearance (default: none).")
    private double leastClearance;

    @Option(
            names = "--accept",
            paramLabel = "FILE",
            description = "Pass over the holes in this file, as written by --out.")
    private @Nullable Path acceptedFile;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE.csv",
            description = "Write all holes to this file.")
    private @Nullable Path holesFile;

    @Option(
            names = "--force",
            description = "Replace --out even if pvsbench did not write it, or it was changed since.")
    private boolean force;

    @Option(names = "--show", paramLabel = "N", description = "Print the N largest holes (default: ${DEFAULT-VALUE}).")
    private int mostShown = 50;

    @Mixin
    private BudgetOptions budgetOptions;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        checkOptions();
        try (Outputs outputs = new Outputs(force, "--force")) {
            if (holesFile != null) {
                claim(holesFile, outputs);
            }
            Scene scene = levelOptions.open(level, spec.commandLine().getErr());
            return scene.mesh().isPresent() ? auditMesh(scene) : auditLevel(scene);
        }
    }

    private int auditLevel(Scene scene) throws IOException {
        Auditor auditor =
                new Auditor(budgetOptions.budget(scene), segments(witnessFile), segments(acceptedFile), leastClearance);
        VisibilityMatrix pvs = pvsOf(scene);
        Audit audit;
        ProgressPrinter progress = run.progress();
        try (Context context = run.context(progress, false)) {
            audit = auditor.audit(scene, pvs, context);
        }
        progress.erase();
        print(audit, auditor, scene, pvs);
        if (holesFile != null) {
            HolesCsv.write(audit.holes(), holesFile);
        }
        if (audit.pairs(Hole.Status.FAULT) > 0) {
            return FAULT_FOUND;
        }
        return audit.isComplete() ? DONE : UNDECIDED;
    }

    private int auditMesh(Scene scene) throws IOException {
        if (leastClearance > 0) {
            throw new BadInputException("--min-clearance is for levels; sight in a mesh has no clearance");
        }
        Mesh mesh = scene.requireMesh();
        VisibilityMatrix pvs = pvsOf(scene);
        VisibilityMatrix accepted = MeshBounds.pairsOf(mesh, meshWitnesses(acceptedFile, scene));
        List<MeshWitness> offered = meshWitnesses(witnessFile, scene);
        MeshAudit audit;
        ProgressPrinter progress = run.progress();
        try (Context context = run.context(progress, false)) {
            audit = MeshAudit.of(mesh, pvs, budgetOptions.budget(scene), offered, context);
        }
        progress.erase();
        List<MeshWitness> faults = audit.holes().stream()
                .filter(hole -> !accepted.sees(hole.viewer(), hole.triangle()))
                .toList();
        new MeshAuditPrinter(audit, faults, mesh.triangles(), spec.commandLine().getOut())
                .print(mostShown, pvs.pairCount());
        if (holesFile != null) {
            MeshWitnessCsv.write(audit.holes(), mesh.triangles(), holesFile);
        }
        return faults.isEmpty() ? DONE : FAULT_FOUND;
    }

    private static List<MeshWitness> meshWitnesses(@Nullable Path file, Scene scene) throws IOException {
        List<MeshWitness> witnesses = file == null ? List.of() : MeshWitnessCsv.read(file);
        if (witnesses.stream()
                .anyMatch(each -> each.viewer() >= scene.cellCount() || each.triangle() >= scene.targetCount())) {
            throw new BadInputException(
                    file + ": names a view cell or a triangle that " + scene.name() + " does not have");
        }
        return witnesses;
    }

    private void checkOptions() {
        if (!(leastClearance >= 0 && Double.isFinite(leastClearance))) {
            throw new BadInputException("--min-clearance must be a length of 0 or more, not " + leastClearance);
        }
        if (mostShown < 0) {
            throw new BadInputException("--show must be 0 or more, not " + mostShown);
        }
    }

    private void claim(Path file, Outputs outputs) throws IOException {
        levelOptions.protect(level, outputs);
        if (pvsFile != null) {
            outputs.protect(pvsFile, "the matrix to audit");
        }
        if (acceptedFile != null) {
            outputs.protect(acceptedFile, "the --accept file, which would then accept every new hole");
        }
        if (witnessFile != null) {
            outputs.protect(witnessFile, "the --witnesses file, which would lose the lines of holes that are mended");
        }
        outputs.claim(file, HolesCsv::appraise);
    }

    private static List<Witness> segments(@Nullable Path file) throws IOException {
        return file == null ? List.of() : WitnessCsv.readSegments(file);
    }

    private VisibilityMatrix pvsOf(Scene scene) throws IOException {
        if (pvsFile != null) {
            return Answers.read(pvsFile, scene);
        }
        return scene.storedPvs()
                .orElseThrow(() -> new BadInputException(level + ": holds no PVS; name one with --pvs"));
    }

    private void print(Audit audit, Auditor auditor, Scene scene, VisibilityMatrix pvs) {
        AuditPrinter printer =
                new AuditPrinter(audit, scene, mostShown, spec.commandLine().getOut());
        printer.printLostPortals();
        if (witnessFile != null) {
            printer.printReplay(auditor.witnesses().size());
        }
        printer.printHoles();
        printer.printTotals(pvs.pairCount());
    }
}
