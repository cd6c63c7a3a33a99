package org.pvsbench.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the examples as they stand in the manual. The comment after a {@code println} is what it prints. */
class DocumentationExampleTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\R(.*?)```");
    private static final Pattern PROMISE = Pattern.compile("println\\(.*\\); // (.*)");
    private static final String PROGRAM = """
            import java.nio.file.*;
            import java.util.*;
            import org.joml.Vector3d;
            import org.pvsbench.generator.*;
            import org.pvsbench.level.*;
            import org.pvsbench.matrix.*;
            import org.pvsbench.sampling.*;
            import org.pvsbench.scene.*;
            import org.pvsbench.trace.*;
            public class Example {
                public static void run(java.io.PrintWriter printed) throws Exception {
                    EXAMPLE
                }
            }
            """;

    @Test
    void theJavaExamplesPrintWhatTheySay(@TempDir Path folder) throws Exception {
        String pages = Files.readString(Path.of("../README.md"))
                + Files.readString(Path.of("../docs/architecture.md"))
                + Files.readString(Path.of("../docs/toolkit.md"));
        List<String> examples =
                EXAMPLE.matcher(pages).results().map(match -> match.group(1)).toList();

        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            assertThat(linesPrintedBy(example, folder))
                    .as(example)
                    .isNotEmpty()
                    .isEqualTo(PROMISE.matcher(example)
                            .results()
                            .map(match -> match.group(1))
                            .toList());
        }
    }

    private static List<String> linesPrintedBy(String example, Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Example.java"), PROGRAM.replace("EXAMPLE", example.replace("System.out", "printed")));
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        StringWriter printed = new StringWriter();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Spec.class.getClassLoader())) {
            loader.loadClass("Example")
                    .getMethod("run", PrintWriter.class)
                    .invoke(null, new PrintWriter(printed, true));
        }
        return printed.toString().lines().toList();
    }
}
