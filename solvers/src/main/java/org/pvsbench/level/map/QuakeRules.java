package org.pvsbench.level.map;

import java.util.Set;
import org.pvsbench.csg.Material;

/** Quake and Hexen II, as ericw-tools compiles them: the name of a brush's first texture gives its contents. */
final class QuakeRules extends EricwRules {
    private static final TextureTable<Material> CONTENTS = new TextureTable<>(Material.SOLID)
            .named(Material.AIR, "clip", "origin")
            .startingWith(Material.LAVA, "*lava")
            .startingWith(Material.SLIME, "*slime")
            .startingWith(Material.WATER, "*")
            .startingWith(Material.SKY, "sky");

    /** One such side makes the whole brush empty. */
    private static final Set<String> OF_HINT_BRUSHES = Set.of("hint", "hintskip");

    private static final Set<String> UNDRAWN = Set.of("skip", "null", "bevel", "*waterskip", "*slimeskip", "*lavaskip");

    private final SourceOptions options;

    QuakeRules(SourceOptions options) {
        this.options = options;
    }

    @Override
    Material contentsOf(Entity.Shape brush) {
        if (brush.sides().stream().anyMatch(side -> OF_HINT_BRUSHES.contains(side.texture()))) {
            return Material.AIR;
        }
        Material contents = CONTENTS.get(brush.sides().get(0).texture());
        return contents.isLiquid() ? options.liquid(contents, /* blocksByDefault= */ false) : contents;
    }

    @Override
    public boolean isHint(Entity.BrushSide side) {
        return side.texture().equals("hint");
    }

    @Override
    public boolean isDrawn(Entity.BrushSide side) {
        return !UNDRAWN.contains(side.texture());
    }
}
