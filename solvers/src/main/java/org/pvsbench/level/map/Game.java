package org.pvsbench.level.map;

import java.util.List;

/** The games whose sources look alike but mean different things. A {@code .map} does not say which it is for. */
enum Game {
    /** Half-Life too. The texture's name gives the contents. */
    QUAKE("Quake"),
    /** Flags after each side give the contents. */
    QUAKE_2("Quake 2"),
    /** Shader scripts give the contents. */
    QUAKE_3("Quake 3");

    private final String title;

    Game(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    static Game of(List<Entity> entities) {
        List<Entity.Side> sides = entities.stream()
                .flatMap(entity -> entity.brushes().stream())
                .flatMap(brush -> brush.sides().stream())
                .toList();
        if (entities.stream().anyMatch(entity -> entity.patches() > 0)
                || sides.stream().anyMatch(side -> side.texture().startsWith(BrushRules.COMMON))) {
            return QUAKE_3;
        }
        return sides.stream().anyMatch(side -> side.hasFlags() || side.texture().contains("/")) ? QUAKE_2 : QUAKE;
    }
}
