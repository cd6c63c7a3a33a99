package org.pvsbench.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.Triangles;

class GltfReaderTest {
    /** The corners of a square in the order of a strip, and one triangle of them. Quotes are single, to be legible. */
    private static final String DOCUMENT = """
            {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
             'materials': [{'name': 'glass'}],
             'meshes': [{'name': 'pane', 'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                           {'bufferView': 1, 'componentType': 5121, 'count': 3, 'type': 'SCALAR'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 64, 'byteStride': 16},
                             {'buffer': 0, 'byteOffset': 64, 'byteLength': 3}],
             'buffers': [{'uri': 'my%20data.bin', 'byteLength': 68}]}
            """;

    private static final String TRIANGLE = "0 0 0, 1 0 0, 0 1 0";

    private final MeshFolder meshes;

    GltfReaderTest(@TempDir Path folder) throws IOException {
        meshes = new MeshFolder(folder);
        Files.write(folder.resolve("my data.bin"), data());
    }

    @Test
    void dataMayBeBesideTheFileOrInItsTextOrInAGlb() throws IOException {
        assertThat(shapes()).containsExactly(TRIANGLE);
        assertThat(shapes("my%20data.bin", "data:;base64," + Base64.getEncoder().encodeToString(data())))
                .containsExactly(TRIANGLE);
        assertThat(MeshFolder.shapes(meshes.open("a.glb", glb(), ReadOptions.DEFAULTS)
                        .requireMesh()
                        .triangles()))
                .containsExactly(TRIANGLE);
    }

    @Test
    void eachNodeIsAnObjectWithItsParentsTransformsApplied() throws IOException {
        Triangles triangles = triangles("[{'mesh': 0}]", """
                [{'translation': [10, 0, 0], 'children': [1, 2]},
                 {'name': 'turned', 'mesh': 0, 'rotation': [0, 0, 0.70711, 0.70711], 'scale': [2, 3, 1]},
                 {'mesh': 0, 'matrix': [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,7,1]}, {'name': 'in no scene', 'mesh': 0}]""");
        assertThat(triangles.objectNames()).containsExactly("turned", "pane");
        assertThat(MeshFolder.shapes(triangles))
                .as("the mirrored one still faces +z")
                .containsExactly("10 0 0, 10 2 0, 7 0 0", "10 0 7, 10 1 7, 9 0 7");
    }

    @Test
    void stripsFansInstancesMorphsAndSparseDataAreUnfolded() throws IOException {
        assertThat(shapes("'indices': 1", "'mode': 5")).containsExactly(TRIANGLE, "1 0 0, 1 1 0, 0 1 0");
        assertThat(shapes("'indices': 1", "'mode': 6")).containsExactly(TRIANGLE, "0 0 0, 0 1 0, 1 1 0");
        assertThat(shapes(
                        "'mesh': 0",
                        "'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}"))
                .hasSize(4)
                .endsWith("1 1 0, 2 1 0, 1 2 0");
        assertThat(shapes("'indices': 1}]", "'indices': 1, 'targets': [{'POSITION': 0}]}], 'weights': [2]"))
                .containsExactly("0 0 0, 3 0 0, 0 3 0");
        assertThat(shapes(
                        "'VEC3'",
                        "'VEC3', 'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5121},"
                                + " 'values': {'bufferView': 0, 'byteOffset': 48}}"))
                .containsExactly("1 1 0, 1 0 0, 0 1 0");
    }

    @Test
    void aMaterialCanBeLeftOut() throws IOException {
        String both = "'indices': 1, 'material': 0}, {'attributes': {'POSITION': 0}, 'indices': 1";
        Triangles triangles = meshes.open(
                        "a.gltf", json("'indices': 1", both), ReadOptions.DEFAULTS.with(ReadOptions.LEAVE_OUT, "glass"))
                .requireMesh()
                .triangles();
        assertThat(List.of(triangles.area(0), triangles.area(1))).containsExactly(0.0, 0.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'scenes'|'extensionsRequired': ['KHR_draco_mesh_compression'], 'scenes'|packed with Draco",
                "'scenes'|'extensionsRequired': ['EXT_meshopt_compression'], 'scenes'|gltf-transform copy",
                "'bufferView': 0,|\"\"|would be read as zeros",
                "'count': 4|'count': 2000000000|accessors[0] has 2000000000 elements, which do not fit",
                "'count': 4|'count': 2|name vertex 2, and there are 2",
                "'byteOffset': 64|'byteOffset': 66|bufferViews[1] runs past the end",
                "'mesh': 0|'mesh': 0, 'children': [0]|nodes[0] has two parents, or is its own ancestor",
                "'mesh': 0|'mesh': 3|nodes[0].mesh is 3, and the file has 1 meshes",
                "'mesh': 0|'mesh': 0, 'scale': [1, 1, 'one']|nodes[0].scale[2] must be a number",
                "my%20data|lost|no such file beside it",
                "my%20data|file:///my%20data|only a path from",
                "'2.0'|'1.0'|glTF of version 1.0",
                "68}]}|68}|is not glTF, or is damaged"
            })
    void whatCannotBeReadIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> triangles(right, wrong))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void damageGivesAMeshOrAMessageAndNothingElse() throws IOException {
        Random random = new Random(3);
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            byte[] bytes = glb();
            bytes[random.nextInt(bytes.length)] = (byte) (trial % 2 == 0 ? '0' + random.nextInt(10) : random.nextInt());
            try {
                assertThat(meshes.open(trial + ".glb", bytes, ReadOptions.DEFAULTS)
                                .targetCount())
                        .isPositive();
            } catch (BadInputException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private List<String> shapes(String... change) throws IOException {
        return MeshFolder.shapes(triangles(change));
    }

    private Triangles triangles(String... change) throws IOException {
        return meshes.open("a.gltf", json(change), ReadOptions.DEFAULTS)
                .requireMesh()
                .triangles();
    }

    /** Takes nothing, or a text and its replacement. */
    private static byte[] json(String... change) {
        String text = change.length == 0 ? DOCUMENT : DOCUMENT.replace(change[0], change[1]);
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    private static byte[] data() {
        ByteBuffer bytes = ByteBuffer.allocate(68).order(ByteOrder.LITTLE_ENDIAN);
        for (int corner = 0; corner < 4; corner++) {
            bytes.putFloat(corner & 1).putFloat(corner >> 1).putFloat(0).putFloat(Float.NaN);
        }
        return bytes.put(new byte[] {0, 1, 2}).array();
    }

    private static byte[] glb() {
        byte[] json = json("'uri': 'my%20data.bin',", "");
        ByteBuffer bytes = ByteBuffer.allocate(28 + json.length + data().length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("glTF".getBytes(UTF_8)).putInt(2).putInt(bytes.capacity());
        bytes.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        return bytes.putInt(data().length)
                .put("BIN\0".getBytes(UTF_8))
                .put(data())
                .array();
    }
}
