package org.pvsbench.level.bsp;

import java.util.Locale;

/** The parts of a BSP file. One name serves all games: Quake 3's surfaces are faces, and its shaders textures. */
public enum Lump {
    ENTITIES,
    PLANES,
    TEXTURES,
    VERTICES,
    VISIBILITY,
    NODES,
    TEXINFO,
    FACES,
    LIGHTING,
    CLIP_NODES,
    LEAVES,
    LEAF_FACES,
    LEAF_BRUSHES,
    EDGES,
    FACE_EDGES,
    MODELS,
    BRUSHES,
    BRUSH_SIDES,
    POP,
    AREAS,
    AREA_PORTALS,
    INDICES,
    FOGS,
    LIGHT_GRID;

    public String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
