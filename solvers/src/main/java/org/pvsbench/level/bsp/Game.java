package org.pvsbench.level.bsp;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The games, each with the lumps of its files in the order of the directory. */
public enum Game {
    QUAKE("Quake"),
    HALF_LIFE("Half-Life"),
    QUAKE2("Quake 2"),
    QUAKE3("Quake 3");

    private static final List<Lump> QUAKE_LUMPS = lumps(
            "entities planes textures vertices visibility nodes texinfo faces lighting clip_nodes leaves leaf_faces edges face_edges models");
    private static final List<Lump> QUAKE2_LUMPS = lumps(
            "entities planes vertices visibility nodes texinfo faces lighting leaves leaf_faces leaf_brushes edges face_edges models brushes brush_sides pop areas area_portals");
    private static final List<Lump> QUAKE3_LUMPS = lumps(
            "entities textures planes nodes leaves leaf_faces leaf_brushes models brushes brush_sides vertices indices fogs faces lighting light_grid visibility");

    private final String title;

    Game(String title) {
        this.title = title;
    }

    /** The game of that name, in any case, and with or without its space or hyphen. */
    public static Optional<Game> named(String name) {
        return Stream.of(values())
                .filter(game -> game.name().replace("_", "").equalsIgnoreCase(name.replaceAll("[-_ ]", "")))
                .findFirst();
    }

    public String title() {
        return title;
    }

    public List<Lump> lumps() {
        return switch (this) {
            case QUAKE, HALF_LIFE -> QUAKE_LUMPS;
            case QUAKE2 -> QUAKE2_LUMPS;
            case QUAKE3 -> QUAKE3_LUMPS;
        };
    }

    /** Whether the PVS has a bit for each cluster. If not, bit k stands for leaf k + 1. */
    public boolean numbersClusters() {
        return this == QUAKE2 || this == QUAKE3;
    }

    private static List<Lump> lumps(String names) {
        return Stream.of(names.toUpperCase(Locale.ROOT).split(" "))
                .map(Lump::valueOf)
                .toList();
    }
}
