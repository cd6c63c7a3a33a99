package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "generators", description = "List the generators, with their parameters and ladders.")
public final class GeneratorsCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() {
        PrintWriter out = command.commandLine().getOut();
        for (Generator generator : plugins.catalog().generators()) {
            out.println(generator.name() + " (" + traitsOf(generator) + ")");
            out.println("  " + generator.summary());
            generator.parameters().forEach(parameter -> describe(parameter, out));
            generator
                    .ladders()
                    .forEach(ladder -> out.println(
                            "  ladder '" + ladder.label() + "'" + needsOf(ladder) + ": " + rungsOf(ladder)));
            out.println();
        }
        out.println("Every generator also takes:");
        describe(org.pvsbench.generator.Spec.SYMMETRIC, out);
        out.flush();
        return DONE;
    }

    private static String needsOf(Ladder ladder) {
        return ladder.needs().stream()
                .sorted()
                .map(need -> " with " + need.description())
                .collect(Collectors.joining(" and"));
    }

    private static String traitsOf(Generator generator) {
        String guarantee = switch (generator.guarantee(Settings.parse(generator.parameters(), ""))) {
            case CONSERVATIVE -> "conservative";
            case SAMPLED -> "sampled";
            case NONE -> "no guarantee";
        };
        List<String> needs =
                generator.needs().stream().sorted().map(Need::description).toList();
        return needs.isEmpty() ? guarantee : guarantee + "; needs " + String.join(" and ", needs);
    }

    private static void describe(Parameter<?> parameter, PrintWriter out) {
        String setting = parameter.name() + "=" + Parameter.format(parameter.defaultValue());
        out.println("    " + TextTable.padRight(setting, 18) + " " + parameter.meaning() + " [" + parameter.allowed()
                + "]");
    }

    private static String rungsOf(Ladder ladder) {
        return ladder.rungs().stream()
                .map(rung -> rung.isEmpty() ? "the defaults" : rung)
                .collect(Collectors.joining(" | "));
    }
}
