package org.pvsbench.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.testing.Horseshoe.matrix;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.io.BadInputException;

class MatrixFilesTest {
    private static final MatrixShape THREE_BY_SEVENTY = MatrixShape.of(3, 70);
    private static final VisibilityMatrix OF_A_MESH =
            VisibilityMatrix.of(THREE_BY_SEVENTY, viewer -> viewer == 0 ? Row.of(1, 2, 65) : Row.EMPTY);

    @TempDir
    Path folder;

    private Path written(VisibilityMatrix matrix, String name) throws IOException {
        MatrixFiles.write(matrix, folder.resolve(name));
        return folder.resolve(name);
    }

    private Path text(String text) throws IOException {
        return Files.writeString(folder.resolve("typed.txt"), text);
    }

    @ParameterizedTest
    @EnumSource(MatrixFormat.class)
    void everyFormatKeepsEveryShape(MatrixFormat format) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (MatrixShape shape :
                Arrays.asList(MatrixShape.square(130), MatrixShape.of(64, 64), MatrixShape.of(9, 20_001))) {
            VisibilityMatrix matrix =
                    VisibilityMatrix.of(shape, viewer -> Row.of(RowTest.randomTargets(random, shape.targetCount())));
            Path file = written(matrix, "a" + format.ending());

            assertThat(MatrixFiles.read(file, shape)).isEqualTo(matrix);
            assertThat(MatrixFormat.byContent(file, shape)).isEqualTo(format);
            assertThat(MatrixFiles.read(file).pairCount()).isEqualTo(matrix.pairCount());
            assertThat(MatrixFiles.read(file).isSquare()).isEqualTo(shape.isSquare());
            assertThatThrownBy(() -> MatrixFiles.read(file, MatrixShape.square(131)))
                    .isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void theFilesHaveTheDocumentedBytes() throws IOException {
        ByteBuffer compact = ByteBuffer.allocate(56).order(ByteOrder.LITTLE_ENDIAN);
        compact.put("PVSZ".getBytes(StandardCharsets.US_ASCII));
        Arrays.stream(new int[] {1, 3, 70, 0, 2, 0, 0, 0, 1}).forEach(compact::putInt);
        compact.putLong(0b110).putLong(0b10);

        try (InputStream in = new GZIPInputStream(Files.newInputStream(written(OF_A_MESH, "a.pvsz")))) {
            assertThat(in).hasBinaryContent(compact.array());
        }
        assertThat(Files.readString(written(OF_A_MESH, "a.txt"))).isEqualTo("1 2 65\n\n\n");
        assertThat(written(matrix("110", "111", "011"), "new/a.pvs"))
                .hasBinaryContent(new byte[] {3, 0, 0, 0, 1, 0, 0, 0, 0b011, 0b111, 0b110});
    }

    @Test
    void paddingInADenseFileIsIgnored() throws IOException {
        Path padded = Files.write(folder.resolve("padded.pvs"), new byte[] {2, 0, 0, 0, 2, 0, 0, 0, -3, -1, 3, 0});

        assertThat(MatrixFiles.read(padded, MatrixShape.square(2))).isEqualTo(matrix("10", "11"));
    }

    @Test
    void aDenseFileOfALargerMeshIsNotTakenForAPaddedOne() throws IOException {
        Path padded = written(VisibilityMatrix.of(MatrixShape.of(3, 512), OF_A_MESH::targetsOf), "padded.pvs");
        assertThat(MatrixFiles.read(padded, THREE_BY_SEVENTY)).isEqualTo(OF_A_MESH);

        assertThatThrownBy(() -> MatrixFiles.read(padded, MatrixShape.of(3, 64)))
                .hasMessageContaining("names target 65, but there are 64");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.pvs", "a.pvsz"})
    void aFileCutAnywhereIsRefused(String name) throws IOException {
        Path file = written(OF_A_MESH, name);
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> MatrixFiles.read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF1 2 65\r\n\r\n\r\n", " 65\t2  1 1 \n \n\n\n\n", "1\u00A02 065\r\r\r"})
    void textAsPeopleSaveItGivesTheSameMatrix(String text) throws IOException {
        assertThat(MatrixFiles.read(text(text), THREE_BY_SEVENTY)).isEqualTo(OF_A_MESH);
    }

    @Test
    void faultsInTextAreNamed() {
        assertThatThrownBy(() -> MatrixFiles.read(text("1\n70\n\n"), THREE_BY_SEVENTY))
                .hasMessageContaining("typed.txt:2: there is no target 70");
        assertThatThrownBy(() -> MatrixFiles.read(text("1,2\n\n\n"), THREE_BY_SEVENTY))
                .hasMessageContaining("typed.txt:1: '1,2' is not a target's number");
        assertThatThrownBy(() -> MatrixFiles.read(text("1\n2\n"), THREE_BY_SEVENTY))
                .hasMessageContaining("has 2 lines, but there are 3");
        assertThatThrownBy(() -> MatrixFiles.read(text("0 1\n0 1\n\n")))
                .hasMessageContaining("the empty lines after line 2");
    }

    @Test
    void aDenseFileThatNoDiskHoldsIsRefusedByItsShape() {
        MatrixShape huge = MatrixShape.of(2_000_000_000, 2_000_000_000);

        assertThatThrownBy(() -> MatrixFiles.checkRoom(huge, folder.resolve("new/a.pvs")))
                .hasMessageContainingAll("MB of disk", ".pvsz");
        assertThat(MatrixFiles.checkRoom(huge, folder.resolve("a.pvsz"))).isEmpty();
        assertThat(MatrixFiles.checkRoom(MatrixShape.square(50_000), folder.resolve("a.pvs")))
                .hasValueSatisfying(warning -> assertThat(warning).contains("will take 298 MB"));
    }
}
