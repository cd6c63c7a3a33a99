package org.pvsbench.level.bsp;

import java.nio.charset.StandardCharsets;

/** The layouts that are read, with the first bytes of each. */
public enum BspFormat {
    BSP29("BSP29", Game.QUAKE, "\35\0\0\0"),
    TWO_PSB("2PSB", Game.QUAKE, "2PSB"),
    BSP2("BSP2", Game.QUAKE, "BSP2"),
    BSP30("BSP30", Game.HALF_LIFE, "\36\0\0\0"),
    IBSP38("IBSP38", Game.QUAKE2, "IBSP\46\0\0\0"),
    QBSP("QBSP", Game.QUAKE2, "QBSP\46\0\0\0"),
    IBSP46("IBSP46", Game.QUAKE3, "IBSP\56\0\0\0"),
    IBSP47("IBSP47", Game.QUAKE3, "IBSP\57\0\0\0");

    private final String title;
    private final Game game;
    private final String magic;

    BspFormat(String title, Game game, String magic) {
        this.title = title;
        this.game = game;
        this.magic = magic;
    }

    public String title() {
        return title;
    }

    public Game game() {
        return game;
    }

    /** The bytes before the directory. */
    public byte[] magic() {
        return magic.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The magic and the directory. */
    public int headerBytes() {
        return magic.length() + 2 * Integer.BYTES * game.lumps().size();
    }

    /** The size of the fields that the original formats keep in 16 bits. */
    int indexBytes() {
        return this == BSP29 || this == BSP30 || this == IBSP38 ? Short.BYTES : Integer.BYTES;
    }

    boolean hasFloatBoxes() {
        return this == BSP2 || this == QBSP;
    }

    private int boxBytes() {
        return 6 * (hasFloatBoxes() || game == Game.QUAKE3 ? Integer.BYTES : Short.BYTES);
    }

    /** The size of one record, for the lumps that are read as records. */
    public int recordBytes(Lump lump) {
        int index = indexBytes();
        return switch (lump) {
            case PLANES -> byGame(20, 20, 16);
            case VERTICES -> byGame(12, 12, 44);
            case NODES -> boxBytes() + byGame(4 + 4 * index, 12 + 2 * index, 12);
            case LEAVES -> boxBytes() + byGame(12 + 2 * index, 4 + 6 * index, 24);
            case FACES -> byGame(12 + 4 * index, 12 + 4 * index, 104);
            case MODELS -> byGame(64, 48, 40);
            case TEXINFO -> byGame(40, 76, 1);
            case TEXTURES -> byGame(1, 1, 72);
            case LEAF_FACES -> index;
            case EDGES -> 2 * index;
            case FACE_EDGES, INDICES -> Integer.BYTES;
            default -> 1;
        };
    }

    private int byGame(int quake, int quake2, int quake3) {
        return switch (game) {
            case QUAKE, HALF_LIFE -> quake;
            case QUAKE2 -> quake2;
            case QUAKE3 -> quake3;
        };
    }
}
