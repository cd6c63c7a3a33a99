package org.pvsbench.harness.run.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ProgramTest {
    @TempDir
    Path folder;

    private Program.Ending run(String script) throws IOException {
        return Program.find("sh", folder).run(List.of("-c", script), () -> {});
    }

    /** A killed process that nobody has waited for yet has no command. */
    private void awaitDeathOfNotedProcess() throws Exception {
        long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
        while (ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent()) {
            Thread.sleep(5);
        }
    }

    @Test
    @Timeout(30)
    void anOrphanEndsWithTheRun() throws Exception {
        assertThat(run("(sleep 100 & echo $! > pid)").status()).isZero();
        awaitDeathOfNotedProcess();
    }

    @Test
    @Timeout(30)
    void aProgramEndsWithAJvmThatIsKilledOutright() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName())
                .directory(folder.toFile())
                .start();
        while (!Files.exists(folder.resolve("pid"))) {
            assertThat(jvm.waitFor(5, TimeUnit.MILLISECONDS)).isFalse();
        }
        jvm.destroyForcibly();
        awaitDeathOfNotedProcess();
    }

    /** Runs a program that waits for its child. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) throws IOException {
            Program.find("sh", Path.of(""))
                    .run(List.of("-c", "sleep 100 & sleep 0.2; echo $! > new; mv new pid; wait"), () -> {});
        }
    }

    @Test
    void onlyTheEndOfTheOutputIsKept() throws IOException {
        Program.Ending ending = run("yes chatter | head -c 20000000; echo out of cheese >&2; exit 4");

        assertThat(ending.status()).isEqualTo(4);
        assertThat(ending.lastWords()).endsWith("chatter out of cheese").hasSizeLessThan(1000);
    }

    @Test
    void measuresTheMemoryOfAChild() throws IOException {
        Program.Ending ending = run("dd if=/dev/zero bs=200000000 count=1 | (head -c 1; sleep 0.5); true");

        assertThat(ending.peakBytes().orElseThrow()).isBetween(180_000_000L, 220_000_000L);
    }
}
