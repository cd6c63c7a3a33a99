package org.pvsbench.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.ReadOptions;

class PlyReaderTest {
    private static final String HEADER = """
            ply
            format ascii 1.0
            comment made for a test
            element vertex 4
            property float x
            property double y
            property float nx
            property short z
            element face 1
            property list uchar int vertex_indices
            property list uchar float texcoord
            end_header
            """;
    private static final String TEXT = HEADER + "0 0 nan -2\n1 0 0 -2\n1 1 0 -2\n0 1 0 -2\n4 0 1 2 3 1 0.5\n";
    private static final List<String> SQUARE = List.of("0 0 -2, 1 0 -2, 1 1 -2", "0 0 -2, 1 1 -2, 0 1 -2");

    private final MeshFolder meshes;

    PlyReaderTest(@TempDir Path folder) {
        meshes = new MeshFolder(folder);
    }

    @Test
    void textAndBothByteOrdersAgree() throws IOException {
        assertThat(MeshFolder.shapes(meshes.triangles("a.ply", TEXT))).isEqualTo(SQUARE);
        assertThat(shapes(binary(ByteOrder.LITTLE_ENDIAN))).isEqualTo(SQUARE);
        assertThat(shapes(binary(ByteOrder.BIG_ENDIAN))).isEqualTo(SQUARE);
    }

    @Test
    void stripsKeepTheirWindingAndRestart() throws IOException {
        String strips =
                TEXT.replace("element face", "element tristrips").replace("4 0 1 2 3 1", "8 0 1 3 2 -1 1 2 3 1");
        assertThat(MeshFolder.shapes(meshes.triangles("a.ply", strips)))
                .containsExactly("0 0 -2, 1 0 -2, 0 1 -2", "1 0 -2, 1 1 -2, 0 1 -2", "1 0 -2, 1 1 -2, 0 1 -2");
    }

    @Test
    void aBinaryFileIsRefusedWhereverItIsCut() {
        byte[] whole = binary(ByteOrder.LITTLE_ENDIAN);
        for (int length = 0; length < whole.length; length += 3) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> shapes(cut)).isInstanceOf(BadInputException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "face 1|face 2|ends after 1 of the 2 rows of 'face'",
                "face 1|face 0|goes on after the last row",
                "face 1|face 2000000000|the limit is 100,000,000",
                "vertex 4|vertex 5|more values than the header",
                "0 1 2 3|0 1 2 4|line 17: a face names vertex 4",
                "short z|short w|lacks the property x, y or z",
                "short z|half z|'half' is not a type"
            })
    void aHeaderThatLiesIsFoundOut(String right, String wrong, String message) {
        assertThatThrownBy(() -> meshes.open("a.ply", TEXT.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private List<String> shapes(byte[] bytes) throws IOException {
        return MeshFolder.shapes(
                meshes.open("a.ply", bytes, ReadOptions.DEFAULTS).requireMesh().triangles());
    }

    private static byte[] binary(ByteOrder order) {
        String format = order == ByteOrder.BIG_ENDIAN ? "binary_big_endian" : "binary_little_endian";
        ByteBuffer bytes = ByteBuffer.allocate(1000).order(order);
        bytes.put(HEADER.replace("ascii", format).getBytes(UTF_8));
        for (int corner = 0; corner < 4; corner++) {
            bytes.putFloat(corner % 3 == 0 ? 0 : 1)
                    .putDouble(corner < 2 ? 0 : 1)
                    .putFloat(Float.NaN)
                    .putShort((short) -2);
        }
        bytes.put((byte) 4)
                .putInt(0)
                .putInt(1)
                .putInt(2)
                .putInt(3)
                .put((byte) 1)
                .putFloat(0.5f);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
