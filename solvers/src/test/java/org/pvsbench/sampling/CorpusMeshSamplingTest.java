package org.pvsbench.sampling;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.testing.TestFiles;

class CorpusMeshSamplingTest {
    /** A quarter of the default rays keeps the test short, and is the harder task. */
    @ParameterizedTest
    @CsvSource({"munich", "classroom"})
    void guidedRaysFindNearlyAllThatAnotherProgramSaw(String name) throws IOException {
        VisibilityMatrix found = Spec.parse("guided-rays:rays=4000000")
                .run(Levels.open(TestFiles.corpus("meshes/" + name + ".obj.gz").toString()))
                .matrix();
        List<String> lines;
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(TestFiles.corpus("meshes/" + name + ".seen.txt.gz")))) {
            lines = new String(in.readAllBytes(), US_ASCII).lines().toList();
        }
        assertThat(lines).hasSize(found.viewerCount());
        for (int cell = 0; cell < lines.size(); cell++) {
            Row seen = Row.of(Arrays.stream(lines.get(cell).strip().split(" "))
                    .mapToInt(Integer::parseInt)
                    .toArray());
            assertThat(seen.minus(found.targetsOf(cell)).size()).isLessThanOrEqualTo(seen.size() / 200);
        }
    }
}
