package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.run.experiment.UsualMethods;
import org.pvsbench.harness.run.peers.PeerTimer;
import org.pvsbench.harness.run.peers.TimedProgram;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "peers",
        description = "Time 'solve' beside the games' vis compilers: whole processes, one thread, interleaved.",
        sortOptions = false)
public final class PeersCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "LEVEL", arity = "1..*", description = LevelOptions.LEVEL_HELP)
    private List<String> levels;

    @Option(names = "--ericw", paramLabel = "PATH", description = "The 'vis' program of ericw-tools.")
    private @Nullable Path ericw;

    @Option(names = "--q3map2", paramLabel = "PATH", description = "The q3map2 program.")
    private @Nullable Path q3map2;

    @Option(
            names = {"-g", "--generator"},
            paramLabel = "SPEC",
            defaultValue = UsualMethods.ON_LEVELS,
            description = "A generator to time; may be repeated. Default: ${DEFAULT-VALUE}.")
    private List<String> specs;

    @Option(names = "--rounds", paramLabel = "N", description = "Runs of each program. Default: ${DEFAULT-VALUE}.")
    private int rounds = 3;

    @Option(
            names = "--limit",
            paramLabel = "SECONDS",
            description = "When to give up on a run, by the wall clock. Default: ${DEFAULT-VALUE}.")
    private int limitSeconds = 600;

    @Option(
            names = "--cpu",
            description = "Compare the CPU time of all of a process's threads, for a machine that has other work.")
    private boolean countsCpu;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || limitSeconds < 1) {
            throw new BadInputException("--rounds and --limit must be 1 or more");
        }
        PeerTimer timer = new PeerTimer(entrants(), rounds, Duration.ofSeconds(limitSeconds), countsCpu);
        PeersTable table = new PeersTable(limitSeconds, countsCpu ? "CPU seconds" : "seconds");
        PrintWriter err = command.commandLine().getErr();
        for (String level : Levels.expand(levels)) {
            Scene scene = Levels.open(level);
            err.println("Timing " + scene.name());
            err.flush();
            List<PeerTimer.Standing> standings = timer.run(level, scene);
            try (Context context = new Context(1, Runtime.getRuntime().availableProcessors())) {
                table.add(
                        scene.name(),
                        standings,
                        Certifier.certify(scene.graph(), Budget.DEFAULT, context)
                                .lower());
            }
        }
        table.print(command.commandLine().getOut());
        return DONE;
    }

    private List<TimedProgram> entrants() {
        List<TimedProgram> entrants = new ArrayList<>();
        if (ericw != null) {
            entrants.add(new TimedProgram.Compiler(VisInput.Tool.ERICW, ericw));
        }
        if (q3map2 != null) {
            entrants.add(new TimedProgram.Compiler(VisInput.Tool.Q3MAP2, q3map2));
        }
        if (entrants.isEmpty()) {
            throw new BadInputException("name a compiler with --ericw or --q3map2");
        }
        for (String spec : specs) {
            org.pvsbench.generator.Spec.parse(spec);
            entrants.add(new TimedProgram.Solver(spec, thisProgram()));
        }
        return entrants;
    }

    /** With the JVM options that the launcher gave this process. */
    private static List<String> thisProgram() {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        return words;
    }
}
