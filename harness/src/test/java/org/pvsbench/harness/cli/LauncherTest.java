package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    /** The JVM cannot archive classes that lie in folders, as the tests' do, so this also runs without an archive. */
    @Test
    void rasterizesWithTheVectorApiAndPrintsNothingElse(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("classes.txt");
        ProcessBuilder launcher = new ProcessBuilder(
                        "sh",
                        "src/dist/pvsbench",
                        "solve",
                        "builtin:corridor",
                        "-g",
                        "id-buffer:points=1",
                        "-o",
                        folder + "/a.pvs")
                .redirectErrorStream(true);
        launcher.environment()
                .put(
                        "PVSBENCH_JAR",
                        jarOfThisClassPath(folder.resolve("a b.jar")).toString());
        launcher.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launcher.environment().put("JAVA_OPTS", "-Xlog:class+load:file=" + log);

        Process process = launcher.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output.lines()).singleElement().asString().contains("visible pairs");
        assertThat(log).content().contains("org.pvsbench.raster.VectorKernel");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.map(Path::toString).filter(name -> name.contains(".jsa")))
                    .singleElement()
                    .asString()
                    .endsWith(".jsa");
        }
    }

    private static Path jarOfThisClassPath(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
