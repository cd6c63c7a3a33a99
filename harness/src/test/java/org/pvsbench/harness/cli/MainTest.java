package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a JVM of its own can show. */
@EnabledOnOs(OS.LINUX)
class MainTest {
    @TempDir
    Path folder;

    /** The script finds the command that starts pvsbench in {@code "$@"}. Its errors come with its output. */
    private CommandRun inShell(String script) throws Exception {
        Process shell = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandRun(shell.waitFor(), printed, "");
    }

    @Test
    void aPlugInThatExitsIsNoSuccess() throws Exception {
        Rigged.pluginIn(folder);
        CommandRun run =
                inShell("\"$@\" solve builtin:corridor:cells=2 --plugin rigged.jar -g rigged:does=exit -o a.pvs");

        assertThat(run.status()).isEqualTo(Subcommand.FAULT_FOUND);
        assertThat(run.out()).contains("Rigged.generate", "called System.exit");
    }

    /** The launcher is given a stand-in for java, which runs the classes under test in place of the jar. */
    @Test
    void anAccentedFolderWorksInTheCLocale() throws Exception {
        Files.copy(Path.of("src/dist/pvsbench"), folder.resolve("launcher"));
        CommandRun run = inShell("""
                export LC_ALL=C JAVA_HOME="$PWD" PVSBENCH_JAR="$PWD/launcher" REAL="$1" CLASSPATH="$4" MAIN="$5"
                mkdir bin
                echo '#!/bin/sh
                for last; do :; done
                case $last in *.pvs) exec "$REAL" "$MAIN" solve builtin:corridor:cells=2 -o "$last" ;; esac' > bin/java
                chmod +x bin/java
                name=$(printf 'Gr\\303\\266\\303\\237e')
                mkdir -p "in/$name" && cd "in/$name"
                "$@" solve builtin:corridor:cells=2 -o bare.pvs
                sh ../../launcher solve -o "$name.pvs" && test -f "$name.pvs" && test "$(ls ..)" = "$name"
                status=$?
                cd ../.. && rm -r in && exit $status
                """);

        assertThat(run.status()).as(run.out()).isZero();
        assertThat(run.out()).containsOnlyOnce("set LC_ALL");
    }
}
