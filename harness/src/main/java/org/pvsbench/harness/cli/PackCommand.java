package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.Pack;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        description = "Pack what a reviewer needs to draw the figures again, without the levels' geometry.")
public final class PackCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", arity = "1..*", description = "Folders written by compare or run.")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--paper", paramLabel = "FILE", description = "The paper's file, to pack as well.")
    private @Nullable Path paper;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE.zip",
            description = "The archive to write (default: pvsbench-pack.zip).")
    private Path archive = Path.of("pvsbench-pack.zip");

    @Option(names = "--force", description = "Replace the archive even if it is not pvsbench's own unchanged output.")
    private boolean force;

    @Override
    public Integer call() throws IOException {
        if (!archive.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new BadInputException(archive + ": a pack is a zip archive, so its name must end in .zip");
        }
        try (Outputs outputs = new Outputs(force, "--force")) {
            outputs.claim(archive);
            Pack pack = Pack.of(
                    folders,
                    Optional.ofNullable(paper),
                    note -> command.commandLine().getErr().println("pvsbench: warning: " + note));
            pack.write(archive);
            command.commandLine()
                    .getOut()
                    .println("Wrote " + archive + ". Unpacked, it is drawn by: " + pack.command());
        }
        return DONE;
    }
}
