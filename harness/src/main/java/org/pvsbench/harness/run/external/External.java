package org.pvsbench.harness.run.external;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.harness.run.plugin.QuotedWords;
import org.pvsbench.harness.run.process.Program;
import org.pvsbench.harness.run.process.ScratchFolder;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Answers;
import org.pvsbench.scene.Scene;

/** Runs a program that computes a PVS. Any placeholder in its command that is not ours is one of its parameters. */
public final class External implements Generator, OutOfProcess {
    private static final Parameter<String> COMMAND = Parameter.text(
            "command",
            "",
            "the program and its arguments, with placeholders such as {scene}, {mesh}, {output}, {bsp}, {seed} and {threads}");
    private static final Parameter<String> FILES =
            Parameter.text("files", "", "other files whose change makes earlier results stale");
    private static final Parameter<String> PVS = Parameter.text(
            "pvs", "", "in place of a command, a .pvs, .pvsz or .txt file to score; {level} is the level's name");
    private static final Parameter<Guarantee> GUARANTEE =
            Parameter.choice("guarantee", Guarantee.NONE, "which way the program's errors fall");

    private static final String LEVEL = "level";
    private static final String SEED = "seed";
    private static final String THREADS = "threads";

    private final Path folder;
    private final Template command;

    public External() {
        this(Path.of(""), Template.of(""));
    }

    private External(Path folder, Template command) {
        this.folder = folder.toAbsolutePath();
        this.command = command;
    }

    @Override
    public String name() {
        return "external";
    }

    @Override
    public String summary() {
        return "Runs a program in any language on the exported scene, or scores a matrix computed elsewhere.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return settings.get(GUARANTEE);
    }

    @Override
    public List<Parameter<?>> parameters() {
        List<Parameter<?>> parameters = new ArrayList<>(List.of(COMMAND, FILES, PVS, GUARANTEE));
        ownParameters().forEach(name -> parameters.add(Parameter.text(name, "", "passed to the program")));
        return parameters;
    }

    @Override
    public Set<Need> needs() {
        return Exchange.needsOf(command);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of();
    }

    @Override
    public Generator configured(Map<String, String> given, Path workingFolder) {
        External configured = new External(workingFolder, Template.of(given.getOrDefault(COMMAND.name(), "")));
        configured.check(given);
        return configured;
    }

    @Override
    public boolean takesWords(String parameter) {
        return parameter.equals(COMMAND.name()) || parameter.equals(FILES.name());
    }

    /** The script where the program is its interpreter, else the program. */
    @Override
    public String nickname(Settings settings) {
        List<Path> named = command.isEmpty()
                ? List.of(folder.resolve(settings.get(PVS)))
                : programAnd(command.words().stream().skip(1));
        return String.valueOf(named.get(Math.min(1, named.size() - 1)).getFileName());
    }

    @Override
    public List<Path> files(Settings settings, String levelName) {
        List<Path> files = new ArrayList<>(declaredFiles(settings.get(FILES)));
        files.addAll(command.isEmpty() ? List.of(pvsFile(settings, levelName)) : filesOfCommand(settings, levelName));
        return files;
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        check(settings.asMap());
        try {
            if (command.isEmpty()) {
                return Result.of(Answers.read(pvsFile(settings, scene.name()), scene));
            }
            try (ScratchFolder scratch = ScratchFolder.create()) {
                return run(new Exchange(scene, command, scratch.path()), scene, settings, context);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Result run(Exchange exchange, Scene scene, Settings settings, Context context) throws IOException {
        Map<String, String> values = new HashMap<>(settings.asMap());
        values.putAll(exchange.handOver(context.seed()));
        values.putAll(Map.of(
                LEVEL,
                scene.name(),
                SEED,
                Long.toString(context.seed()),
                THREADS,
                Integer.toString(context.threads())));
        Program program = Program.find(command.program(), folder);
        Program.Ending ending = program.run(command.arguments(values), context::checkCancelled);
        if (ending.status() != 0) {
            throw new BadInputException(
                    program.executable().getFileName() + " ended with status " + ending.status() + ending.lastWords());
        }
        Result result = exchange.takeBack(ending.lastWords()).withCounter(WALL_NANOS, ending.wallNanos());
        return with(with(result, CPU_NANOS, ending.cpuNanos()), PEAK_BYTES, ending.peakBytes());
    }

    private static Result with(Result result, String counter, OptionalLong count) {
        return count.isPresent() ? result.withCounter(counter, count.getAsLong()) : result;
    }

    private void check(Map<String, String> given) {
        if (command.isEmpty() == given.getOrDefault(PVS.name(), "").isBlank()) {
            throw new BadInputException("external takes either 'command', a program to run, or 'pvs', a file to score");
        }
        declaredFiles(given.getOrDefault(FILES.name(), "")).forEach(External::existing);
        if (!command.isEmpty()) {
            Program.find(command.program(), folder);
            Exchange.check(command);
        }
        for (String name : ownParameters()) {
            if (!given.containsKey(name)) {
                throw new BadInputException("external: the command has {" + name + "}, but no '" + name
                        + "' is given; pvsbench itself fills " + String.join(", ", ourPlaceholders()));
            }
        }
    }

    private List<String> ownParameters() {
        return command.placeholders().stream()
                .filter(name -> !ourPlaceholders().contains(name))
                .toList();
    }

    private static List<String> ourPlaceholders() {
        List<String> names = new ArrayList<>(Exchange.PLACEHOLDERS);
        names.addAll(List.of(LEVEL, SEED, THREADS));
        return names;
    }

    /** As the program gets them: a parameter may name a file, and so may what follows the sign in {@code --key=value}. */
    private List<Path> filesOfCommand(Settings settings, String levelName) {
        Map<String, String> values = new HashMap<>(settings.asMap());
        ourPlaceholders().forEach(name -> values.put(name, "{" + name + "}"));
        values.put(LEVEL, levelName);
        return programAnd(command.arguments(values).stream()
                .flatMap(word ->
                        Stream.of(word, word.substring(word.indexOf('=') + 1)).distinct()));
    }

    /** The program, then those of the words that name a file. */
    private List<Path> programAnd(Stream<String> words) {
        Stream<Path> named = words.map(
                        word -> new File(word).isAbsolute() ? new File(word) : new File(folder.toFile(), word))
                .filter(File::isFile)
                .map(File::toPath);
        return Stream.concat(Stream.of(Program.find(command.program(), folder).executable()), named)
                .toList();
    }

    private List<Path> declaredFiles(String words) {
        return QuotedWords.split(words).stream().map(folder::resolve).toList();
    }

    private Path pvsFile(Settings settings, String levelName) {
        return existing(folder.resolve(settings.get(PVS).replace("{" + LEVEL + "}", levelName)));
    }

    private static Path existing(Path file) {
        if (!Files.exists(file)) {
            throw new BadInputException("external: " + file + ": no such file");
        }
        return file;
    }
}
