package org.pvsbench.level.map;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.map.Entity.Flags;

/** The flags that Quake 2's textures give to the sides that have none: from a {@code .wal_json}, or the {@code .wal}. */
record WalTextures(Map<String, Flags> byTexture) {
    private static final int SURFACE_OFFSET = 88;
    private static final int CONTENTS_OFFSET = 92;

    static WalTextures of(MapSource source, SourceOptions options) throws IOException {
        GameFiles files = GameFiles.of(source.file(), options, "textures");
        List<String> wanted = source.sides()
                .filter(side -> side.flags().isEmpty())
                .map(Entity.BrushSide::texture)
                .distinct()
                .toList();
        Map<String, Flags> found = new HashMap<>();
        for (String texture : wanted) {
            String wal = "textures/" + texture + ".wal";
            if (files.has(wal + "_json")) {
                found.put(texture, jsonFlags(wal + "_json", files.read(wal + "_json")));
            } else if (files.has(wal)) {
                found.put(texture, headerFlags(wal, files.read(wal)));
            }
        }
        return new WalTextures(found);
    }

    Optional<Flags> flagsOf(String texture) {
        return Optional.ofNullable(byTexture.get(texture));
    }

    private static Flags headerFlags(String name, byte[] wal) {
        if (wal.length < CONTENTS_OFFSET + Integer.BYTES) {
            throw new BadInputException(name + ": is too short for a Quake 2 texture");
        }
        ByteBuffer header = ByteBuffer.wrap(wal).order(ByteOrder.LITTLE_ENDIAN);
        return new Flags(header.getInt(CONTENTS_OFFSET), header.getInt(SURFACE_OFFSET));
    }

    private static Flags jsonFlags(String name, byte[] json) throws IOException {
        try {
            JsonNode texture = new ObjectMapper().readTree(json);
            return new Flags(bitsOf(texture.path("contents")), bitsOf(texture.path("flags")));
        } catch (JsonProcessingException e) {
            throw new BadInputException(name + ": " + e.getOriginalMessage(), e);
        }
    }

    /** A number, a name, or a list of those. */
    private static int bitsOf(JsonNode value) {
        int bits = value.isTextual()
                ? Quake2Rules.BITS_BY_NAME.getOrDefault(value.asText().toLowerCase(Locale.ROOT), 0)
                : value.asInt();
        for (JsonNode element : value) {
            bits |= bitsOf(element);
        }
        return bits;
    }
}
