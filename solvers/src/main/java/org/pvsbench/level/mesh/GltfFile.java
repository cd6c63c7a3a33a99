package org.pvsbench.level.mesh;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/** The JSON of a glTF 2 file, and the bytes that it points to: in the same GLB file, in the JSON, or in files beside it. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int GLB_HEADER_SIZE = 12;
    private static final int CHUNK_HEADER_SIZE = 8;

    /** The text of a buffer is held as characters, as a string and as bytes. */
    private static final int HEAP_PER_JSON_BYTE = 5;

    /** Those that are handled, and those that only change how a surface looks. */
    private static final Pattern KNOWN_EXTENSIONS = Pattern.compile(
            "KHR_mesh_quantization|EXT_mesh_gpu_instancing|[A-Z]+_(materials?|textures?|lights?|techniques)_.*");

    private final Path path;
    private final GltfItem root;
    private final Optional<ByteBuffer> binaryChunk;
    private final Map<String, ByteBuffer> buffers = new HashMap<>();

    GltfFile(Path path) throws IOException {
        this.path = path;
        ByteBuffer bytes = map(path);
        if (bytes.limit() >= GLB_HEADER_SIZE && bytes.getInt(0) == GLB_MAGIC) {
            checkHeader(bytes);
            ByteBuffer json = chunk(bytes, GLB_HEADER_SIZE, JSON_CHUNK)
                    .orElseThrow(() -> new BadInputException(path + ": does not begin with a chunk of JSON"));
            binaryChunk = chunk(bytes, GLB_HEADER_SIZE + CHUNK_HEADER_SIZE + json.limit(), BINARY_CHUNK);
            root = parse(json);
        } else {
            binaryChunk = Optional.empty();
            root = parse(bytes);
        }
        checkVersionAndExtensions();
    }

    /** One of the file's own lists or values, such as {@code nodes}. */
    GltfItem get(String key) {
        return root.get(key);
    }

    private static ByteBuffer map(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            SizeLimits.checkCount(file.toString(), channel.size(), Integer.MAX_VALUE, "bytes");
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private void checkHeader(ByteBuffer bytes) {
        if (bytes.getInt(4) != 2) {
            throw ForeignMeshes.refusal(path, "glTF of version " + bytes.getInt(4));
        }
        long stated = Integer.toUnsignedLong(bytes.getInt(8));
        if (stated > bytes.limit()) {
            throw new BadInputException(
                    path + ": is cut short: it has " + bytes.limit() + " bytes, and its header says " + stated);
        }
    }

    private Optional<ByteBuffer> chunk(ByteBuffer bytes, int start, int kind) {
        if (bytes.limit() - start < CHUNK_HEADER_SIZE || bytes.getInt(start + 4) != kind) {
            return Optional.empty();
        }
        int length = bytes.getInt(start);
        if (length < 0 || length > bytes.limit() - start - CHUNK_HEADER_SIZE) {
            throw new BadInputException(path + ": the chunk at byte " + start + " runs past the end of the file");
        }
        return Optional.of(bytes.slice(start + CHUNK_HEADER_SIZE, length));
    }

    private GltfItem parse(ByteBuffer json) throws IOException {
        SizeLimits.checkHeap(path.toString(), "reading it", (long) HEAP_PER_JSON_BYTE * json.limit());
        StreamReadConstraints longStrings = StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .build();
        ObjectMapper mapper = new ObjectMapper(
                        JsonFactory.builder().streamReadConstraints(longStrings).build())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        try {
            return new GltfItem(path.toString(), "", mapper.readTree(new ByteBufferBackedInputStream(json.slice())));
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new BadInputException(
                    path + line + ": is not glTF, or is damaged: " + TextLines.printable(e.getOriginalMessage()), e);
        }
    }

    private void checkVersionAndExtensions() {
        GltfItem version = get("asset").get("version");
        if (!version.exists()) {
            throw version.fault("is missing, so this is not glTF");
        }
        if (!version.text().startsWith("2")) {
            throw ForeignMeshes.refusal(path, "glTF of version " + TextLines.printable(version.text()));
        }
        for (GltfItem extension : get("extensionsRequired").items()) {
            if (!KNOWN_EXTENSIONS.matcher(extension.text()).matches()) {
                throw ForeignMeshes.refusalOfExtension(path, extension.text());
            }
        }
    }

    /** The bytes of the buffer view that {@code reference} names. */
    ByteBuffer view(GltfItem reference) throws IOException {
        GltfItem view = get("bufferViews").at(reference);
        ByteBuffer buffer = buffer(get("buffers").at(view.get("buffer")));
        int offset = view.get("byteOffset").countOr(0);
        int length = view.get("byteLength").count();
        if ((long) offset + length > buffer.limit()) {
            throw view.fault("runs past the end of its buffer, which has " + buffer.limit() + " bytes");
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(GltfItem buffer) throws IOException {
        ByteBuffer bytes = buffers.get(buffer.place());
        if (bytes == null) {
            GltfItem uri = buffer.get("uri");
            bytes = uri.exists()
                    ? load(uri)
                    : binaryChunk
                            .filter(chunk -> buffer.place().equals("buffers[0]"))
                            .orElseThrow(() -> buffer.fault("has no data"));
            buffers.put(buffer.place(), bytes);
        }
        return bytes;
    }

    private ByteBuffer load(GltfItem uri) throws IOException {
        String text = uri.text();
        try {
            if (text.startsWith("data:")) {
                return ByteBuffer.wrap(Base64.getDecoder().decode(text.substring(text.indexOf(',') + 1)));
            }
            String name = URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
            if (name.contains(":") || Path.of(name).isAbsolute()) {
                throw uri.fault("is " + TextLines.quoted(text) + "; only a path from the .gltf's own folder is read");
            }
            Path file = path.resolveSibling(name);
            if (!Files.isRegularFile(file)) {
                throw uri.fault("names " + TextLines.quoted(name) + ", and there is no such file beside it");
            }
            return map(file);
        } catch (IllegalArgumentException e) {
            throw uri.fault("is damaged: " + TextLines.printable(String.valueOf(e.getMessage())));
        }
    }
}
