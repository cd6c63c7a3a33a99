package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Collectors;

/** Names the level formats that are not read, two of which begin exactly like one that is. */
final class ForeignFormats {
    private static final Map<String, String> BY_MAGIC = Map.ofEntries(
            Map.entry("VBSP", "a Source engine level"),
            Map.entry("PSBV", "a Source engine level for consoles"),
            Map.entry("rBSP", "a Titanfall or Apex Legends level"),
            Map.entry("RBSP", "a Raven level (Jedi Knight, Soldier of Fortune 2, SiN)"),
            Map.entry("FBSP", "a Qfusion level (Warsow)"),
            Map.entry("FAKK", "a Heavy Metal FAKK2 or Alice level"),
            Map.entry("2015", "a Medal of Honor level"),
            Map.entry("EF2!", "an Elite Force 2 level"),
            Map.entry(" 46Q", "a Quake 64 level"),
            Map.entry("mapProcFile", "a Doom 3 level"),
            Map.entry("PROC", "a Quake 4 level"),
            Map.entry("IWAD", "a Doom WAD"),
            Map.entry("PWAD", "a Doom WAD"),
            Map.entry("\33\0\0\0", "a pre-release Quake level (version 27)"),
            Map.entry("\34\0\0\0", "a pre-release Quake level (version 28)"));

    private static final int QUAKE_MODEL_BYTES = 64;
    private static final int HEXEN_MODEL_BYTES = 80;

    private ForeignFormats() {}

    /** Why a file that starts with no known magic is refused. */
    static String describe(byte[] bytes) {
        if (bytes.length < 8) {
            return "not a level: it has only " + bytes.length + " bytes";
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 16), StandardCharsets.ISO_8859_1);
        if (start.startsWith("IBSP") || start.startsWith("QBSP")) {
            int version = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4);
            return refusal("a level in version " + version + " of " + start.substring(0, 4));
        }
        return BY_MAGIC.entrySet().stream()
                .filter(known -> start.startsWith(known.getKey()))
                .map(known -> refusal(known.getValue()))
                .findFirst()
                .orElse("not a level in a known format: it starts with the bytes "
                        + HexFormat.ofDelimiter(" ").formatHex(bytes, 0, 8) + formatsRead());
    }

    /** Lengths can fit both readings, so the content decides. */
    static void refuseLookAlikes(BspFile file) {
        Game game = file.format().game();
        if (game == Game.HALF_LIFE && !isEntityText(file.lump(Lump.ENTITIES)) && isEntityText(file.lump(Lump.PLANES))) {
            throw file.fault(refusal("a Half-Life: Blue Shift level"));
        }
        if (game == Game.QUAKE && !modelsFit(file, QUAKE_MODEL_BYTES) && modelsFit(file, HEXEN_MODEL_BYTES)) {
            throw file.fault(refusal("a Hexen II level"));
        }
    }

    private static boolean isEntityText(ByteBuffer lump) {
        return StandardCharsets.ISO_8859_1
                .decode(lump.limit(Math.min(lump.limit(), 64)))
                .toString()
                .matches("(?s)\\s*\\{\\s*\".*");
    }

    /** A model ends with its first face and their number, and each model's faces follow those of the one before. */
    private static boolean modelsFit(BspFile file, int modelBytes) {
        ByteBuffer models = file.lump(Lump.MODELS);
        long faces = 0;
        for (int end = modelBytes; end <= models.limit(); end += modelBytes) {
            int count = models.getInt(end - Integer.BYTES);
            if (count != 0 && models.getInt(end - 2 * Integer.BYTES) != faces) {
                return false;
            }
            faces += count;
        }
        return models.limit() % modelBytes == 0
                && faces * file.format().recordBytes(Lump.FACES)
                        == file.extent(Lump.FACES).length();
    }

    private static String refusal(String what) {
        return "this is " + what + ", which pvsbench does not read" + formatsRead();
    }

    private static String formatsRead() {
        return Arrays.stream(BspFormat.values())
                .map(BspFormat::title)
                .collect(Collectors.joining(", ", "; the BSP formats read are ", ""));
    }
}
