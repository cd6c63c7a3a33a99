package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import org.pvsbench.io.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns faults into one message and an exit status. */
@Command(
        name = "pvsbench",
        description = "A testbed for potentially visible sets.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        EarlyExit.watch();
        try {
            EarlyExit.exit(areLegible(args) ? commandLine(args).execute(args) : Subcommand.BAD_INPUT);
        } catch (OutOfMemoryError e) {
            long heapMegabytes = Runtime.getRuntime().maxMemory() >> 20;
            System.err.println("pvsbench: this needs more than the " + heapMegabytes
                    + " MB of heap that Java was given; try JAVA_OPTS=-Xmx" + 4 * heapMegabytes + "m");
            EarlyExit.exit(Subcommand.BAD_INPUT);
        }
    }

    /**
     * Java decodes names by the locale before any of our code runs. What it could not decode would lead to another
     * file, so it is refused. The launcher chooses a locale that avoids this.
     */
    private static boolean areLegible(String[] args) {
        List<String> names = new ArrayList<>(List.of(args));
        names.add(System.getProperty("user.dir"));
        for (String name : names) {
            if (name.indexOf('\uFFFD') >= 0) {
                System.err.println("pvsbench: " + name + ": cannot be read in this locale's encoding, "
                        + System.getProperty("native.encoding")
                        + "; set LC_ALL to a locale that fits the name, such as C.UTF-8");
                return false;
            }
        }
        return true;
    }

    /** The command line that can execute {@code args}. */
    static CommandLine commandLine(String... args) {
        CommandLine commandLine = new CommandLine(new Main());
        for (Class<? extends Subcommand> type : commandsFor(args)) {
            commandLine.addSubcommand(type);
        }
        return commandLine
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::reportUsage)
                .setExecutionExceptionHandler(Main::reportFailure);
    }

    /** Only the command named, if one is: describing all of them to picocli would slow every start. */
    private static List<Class<? extends Subcommand>> commandsFor(String[] args) {
        if (Arrays.equals(args, new String[] {"--version"})) {
            return List.of();
        }
        List<Class<? extends Subcommand>> all = ServiceLoader.load(Subcommand.class).stream()
                .<Class<? extends Subcommand>>map(ServiceLoader.Provider::type)
                .toList();
        List<Class<? extends Subcommand>> named = all.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        return named.isEmpty() ? all : named;
    }

    private static int reportUsage(ParameterException fault, String[] args) {
        CommandLine command = fault.getCommandLine();
        command.getErr().println("pvsbench: " + fault.getMessage());
        UnmatchedArgumentException.printSuggestions(fault, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return Subcommand.BAD_INPUT;
    }

    private static int reportFailure(Exception fault, CommandLine command, ParseResult parsed) throws Exception {
        Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
        if (!(cause instanceof BadInputException
                || cause instanceof InvalidPathException
                || cause instanceof IOException)) {
            throw fault;
        }
        command.getErr().println("pvsbench: " + cause.getMessage() + unspokenCause(cause));
        return Subcommand.BAD_INPUT;
    }

    /** These exceptions name the file and nothing else. */
    private static String unspokenCause(Throwable fault) {
        if (fault instanceof NoSuchFileException) {
            return ": no such file";
        }
        if (fault instanceof FileAlreadyExistsException) {
            return ": is a file, not a folder";
        }
        return fault instanceof AccessDeniedException ? ": permission denied" : "";
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"pvsbench " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
