package org.pvsbench.harness.run.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.contract.GeneratorContract;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.cli.CommandRun;
import org.pvsbench.harness.results.ResultsFolder;

class PluginExampleTest {
    private static final Path EXAMPLE = Path.of("../examples/plugin");
    private static final Path SOURCE = EXAMPLE.resolve("example/CentreLines.java");

    @TempDir
    Path folder;

    private static void tool(String name, Object... arguments) {
        String[] words = List.of(arguments).stream().map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    private Path pack(String name) {
        Path jar = folder.resolve(name);
        tool("jar", "cf", jar, "-C", folder.resolve("classes"), ".", "-C", EXAMPLE, "META-INF");
        return jar;
    }

    private String digestOf(String generator, Path... jars) throws IOException {
        Catalog catalog = new Catalog(Workspace.of(folder, List.of(jars)));
        Spec spec = Spec.of(catalog.named(generator), "");
        return catalog.codeDigest(spec.generator(), spec.settings(), "level");
    }

    @Test
    void theExampleBuildsKeepsTheContractAndRuns() throws IOException {
        assertThat(Files.readAllLines(SOURCE)).hasSizeLessThan(60);
        tool(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.resolve("classes"),
                SOURCE);
        Path jar = pack("centre lines.jar");

        GeneratorContract.verify(new Catalog(Workspace.of(folder, List.of(jar))).named("centre-lines"));
        assertThat(CommandRun.of("generators", "--plugin", jar).out())
                .contains("centre-lines (sampled; needs a level's portals)", "lines=16 | lines=256");
        CommandRun.of(
                "compare",
                "builtin:corridor:cells=5",
                "--plugin",
                jar,
                "-g",
                "centre-lines",
                "--no-warm-up",
                "--no-report",
                "--out",
                folder.resolve("out"));
        assertThat(ResultsFolder.open(folder.resolve("out"))
                        .runs()
                        .get(1)
                        .requireScores()
                        .visiblePairs())
                .isGreaterThanOrEqualTo(8);

        assertThat(digestOf("centre-lines", pack("same.jar"))).isEqualTo(digestOf("centre-lines", jar));
        Files.writeString(folder.resolve("classes/table.txt"), "new");
        Path changed = pack("changed.jar");
        assertThat(digestOf("centre-lines", changed)).isNotEqualTo(digestOf("centre-lines", jar));
        assertThat(digestOf("centre-lines", jar, changed))
                .isNotEqualTo(digestOf("centre-lines", jar, folder.resolve("same.jar")));
        assertThat(digestOf("portal-flood", changed)).isEqualTo(digestOf("portal-flood", jar));
    }

    @Test
    void aJarThatCannotServeSaysWhy() throws IOException {
        Files.createDirectories(folder.resolve("classes"));
        assertThat(CommandRun.of("generators", "--plugin", pack("no classes.jar"))
                        .err())
                .contains("cannot be loaded", "example.CentreLines");
        tool("jar", "cf", folder.resolve("no services.jar"), "-C", EXAMPLE, "example");
        assertThat(CommandRun.of("generators", "--plugin", folder.resolve("no services.jar"))
                        .err())
                .contains("holds no generator");
    }
}
