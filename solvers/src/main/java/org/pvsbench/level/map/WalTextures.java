package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.map.Entity.Flags;

/** The flags that Quake 2's textures give to the sides that have none: from a {@code .wal_json}, or the {@code .wal}. */
record WalTextures(Map<String, Flags> byTexture) {
    private static final int SURFACE_OFFSET = 88;
    private static final int CONTENTS_OFFSET = 92;
    private static final Pattern NAME_OR_NUMBER = Pattern.compile("[a-z]\\w*|-?\\d{1,10}");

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
                String json = new String(files.read(wal + "_json"), StandardCharsets.UTF_8).toLowerCase(Locale.ROOT);
                found.put(texture, new Flags(bitsOf(json, "contents"), bitsOf(json, "flags")));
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

    /** The member is a number, a name, or a list of those. */
    private static int bitsOf(String json, String member) {
        Matcher value = Pattern.compile("\"" + member + "\"\\s*:\\s*(\\[[^\\]]*|[^,}]*)")
                .matcher(json);
        return NAME_OR_NUMBER
                .matcher(value.find() ? value.group(1) : "")
                .results()
                .map(MatchResult::group)
                .mapToInt(word -> Character.isLetter(word.charAt(0))
                        ? Quake2Rules.BITS_BY_NAME.getOrDefault(word, 0)
                        : (int) Long.parseLong(word))
                .reduce(0, (some, more) -> some | more);
    }
}
