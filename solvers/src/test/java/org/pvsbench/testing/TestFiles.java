package org.pvsbench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** Where tests find levels. Tests run in their module's folder. */
public final class TestFiles {
    private TestFiles() {}

    /** One of the small inputs whose answers are known, such as {@code zigzag.prt}. */
    public static Path smallCase(String name) {
        return Path.of("../solvers/src/test/resources/cases", name);
    }

    /** A real level, such as {@code quake/e1m1.bsp}. Skips the test if no corpus was named; fails if it is missing. */
    public static Path corpus(String name) {
        String folder = System.getProperty("pvsbench.corpus", "");
        assumeFalse(folder.isBlank(), "no corpus was named with -Dcorpus");
        Path file = Path.of(folder, name);
        assertThat(file).exists();
        return file;
    }
}
