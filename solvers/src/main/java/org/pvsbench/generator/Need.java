package org.pvsbench.generator;

import org.pvsbench.scene.Scene;

/** A part of a scene that not every scene has. */
public enum Need {
    PORTALS("a level's portals"),
    TRIANGLES("a mesh of triangles"),
    /** Met by a level's walls and by a mesh's triangles. */
    OCCLUDERS("the walls of the cells, or a mesh"),
    WALLS("the walls of the cells"),
    SOLIDS("the level's solids"),
    SOURCE_FILE("a .bsp file"),
    STORED_PVS("a PVS stored in the level");

    private final String description;

    Need(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    public boolean isMetBy(Scene scene) {
        return switch (this) {
            case PORTALS -> scene.portals().isPresent();
            case TRIANGLES -> scene.mesh().isPresent();
            case OCCLUDERS -> WALLS.isMetBy(scene) || TRIANGLES.isMetBy(scene);
            case WALLS -> scene.geometry().isPresent();
            case SOLIDS -> scene.solids().isPresent();
            case SOURCE_FILE -> scene.sourceFile().isPresent();
            case STORED_PVS -> scene.storedPvs().isPresent();
        };
    }
}
