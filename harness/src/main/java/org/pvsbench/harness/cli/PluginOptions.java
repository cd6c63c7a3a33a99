package org.pvsbench.harness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.Workspace;
import picocli.CommandLine.Option;

/** The option of every command that names generators. */
final class PluginOptions {
    static final String SPEC_HELP = "generator[:key=value,...]; 'pvsbench generators' lists them.";

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "A jar of generators, or of a library that they need. May be repeated.")
    private List<Path> jars = new ArrayList<>();

    List<Path> jars() {
        return jars;
    }

    Catalog catalog() {
        return new Catalog(Workspace.of(Path.of(""), jars));
    }
}
