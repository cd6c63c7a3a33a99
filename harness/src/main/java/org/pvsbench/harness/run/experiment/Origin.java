package org.pvsbench.harness.run.experiment;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.pvsbench.harness.results.Machine;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.io.Sha256;

/** Gathers the provenance of a run that starts now. */
public final class Origin {
    private Origin() {}

    public static Provenance of(Experiment experiment, List<PlannedLevel> levels, String command) throws IOException {
        return new Provenance(
                command,
                Objects.requireNonNullElse(Origin.class.getPackage().getImplementationVersion(), "unpackaged"),
                System.getProperty("pvsbench.commit", ""),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                Machine.current(),
                experiment.conditions().threadsHere(),
                experiment.seeds(),
                experiment.text(),
                experiment.skippedLevels(),
                inputs(experiment.catalog(), levels));
    }

    private static List<Provenance.Input> inputs(Catalog catalog, List<PlannedLevel> levels) throws IOException {
        Set<Path> named = new LinkedHashSet<>(catalog.jars());
        levels.forEach(level -> level.trials().forEach(trial -> named.addAll(trial.files())));
        Path folder = Path.of(catalog.workspace().folder()).normalize();
        Set<Provenance.Input> inputs = new LinkedHashSet<>();
        for (Path root : named) {
            try (Stream<Path> tree = Files.walk(root.normalize(), FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                    // Results are published, and the folders of the author's machine are nobody else's business.
                    Path shown = file.startsWith(folder)
                            ? folder.relativize(file)
                            : root.resolveSibling("").normalize().relativize(file);
                    inputs.add(
                            new Provenance.Input(shown.toString().replace(File.separatorChar, '/'), Sha256.of(file)));
                }
            }
        }
        return List.copyOf(inputs);
    }
}
