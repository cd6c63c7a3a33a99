package org.pvsbench.level.map;

import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.pvsbench.csg.Material;
import org.pvsbench.level.map.Entity.Flags;

/** Quake 2, as ericw-tools compiles it: the flags of a brush's first side that has contents give those of the brush. */
final class Quake2Rules extends EricwRules {
    private static final int SOLID = 0x1;
    static final int WINDOW = 0x2;
    static final int AUX = 0x4;
    private static final int LAVA = 0x8;
    private static final int SLIME = 0x10;
    private static final int WATER = 0x20;
    private static final int MIST = 0x40;
    private static final int VISIBLE = 0x7f;
    private static final int AREA_PORTAL = 0x8000;
    private static final int PLAYER_CLIP = 0x10000;
    private static final int MONSTER_CLIP = 0x20000;
    private static final int PROJECTILE_CLIP = 0x4000;
    private static final int ORIGIN = 0x1000000;
    private static final int DETAIL = 0x8000000;
    private static final int TRANSLUCENT = 0x10000000;
    private static final int CLIP = PLAYER_CLIP | MONSTER_CLIP | PROJECTILE_CLIP;

    private static final int SURFACE_SKY = 0x4;
    private static final int SURFACE_TRANS_33 = 0x10;
    private static final int SURFACE_TRANS_66 = 0x20;
    private static final int SURFACE_UNDRAWN = 0x80;
    private static final int SURFACE_HINT = 0x100;
    private static final int SURFACE_SKIP = 0x200;
    static final int SURFACE_ALPHA_TEST = 0x2000000;
    private static final int SURFACE_SEEN_THROUGH = SURFACE_TRANS_33 | SURFACE_TRANS_66 | SURFACE_ALPHA_TEST;

    /** The bits that matter here, as {@code .wal_json} files name them. */
    static final Map<String, Integer> BITS_BY_NAME = Map.ofEntries(
            Map.entry("solid", SOLID),
            Map.entry("window", WINDOW),
            Map.entry("aux", AUX),
            Map.entry("lava", LAVA),
            Map.entry("slime", SLIME),
            Map.entry("water", WATER),
            Map.entry("mist", MIST),
            Map.entry("areaportal", AREA_PORTAL),
            Map.entry("playerclip", PLAYER_CLIP),
            Map.entry("monsterclip", MONSTER_CLIP),
            Map.entry("projectileclip", PROJECTILE_CLIP),
            Map.entry("origin", ORIGIN),
            Map.entry("detail", DETAIL),
            Map.entry("translucent", TRANSLUCENT),
            Map.entry("sky", SURFACE_SKY),
            Map.entry("trans33", SURFACE_TRANS_33),
            Map.entry("trans66", SURFACE_TRANS_66),
            Map.entry("nodraw", SURFACE_UNDRAWN),
            Map.entry("hint", SURFACE_HINT),
            Map.entry("skip", SURFACE_SKIP),
            Map.entry("alphatest", SURFACE_ALPHA_TEST));

    /** The flags that the game's tool textures hold, for when their files are not at hand. */
    private static final Map<String, Flags> TOOL_TEXTURES = Map.of(
            "clip", new Flags(PLAYER_CLIP | MONSTER_CLIP, SURFACE_UNDRAWN),
            "clip_mon", new Flags(MONSTER_CLIP, SURFACE_UNDRAWN),
            "origin", new Flags(ORIGIN, SURFACE_UNDRAWN),
            "hint", new Flags(0, SURFACE_HINT | SURFACE_UNDRAWN),
            "skip", new Flags(0, SURFACE_SKIP | SURFACE_UNDRAWN),
            "hintskip", new Flags(0, SURFACE_SKIP | SURFACE_UNDRAWN));

    private final SourceOptions options;
    private final WalTextures textures;
    private final SortedSet<String> takenAsOpaque = new TreeSet<>();

    Quake2Rules(SourceOptions options, WalTextures textures) {
        this.options = options;
        this.textures = textures;
    }

    @Override
    Material contentsOf(Entity.Shape brush) {
        Optional<Entity.BrushSide> deciding = brush.sides().stream()
                .filter(side -> !flagsOf(side).hasSurface(SURFACE_SKIP))
                .findFirst();
        if (deciding.isEmpty() || brush.sides().stream().anyMatch(this::isHint)) {
            return Material.AIR;
        }
        if (knownFlags(deciding.get()).isEmpty()) {
            takenAsOpaque.add(deciding.get().texture());
        }
        return materialOf(flagsOf(deciding.get()));
    }

    private Material materialOf(Flags flags) {
        if (flags.hasContents(AREA_PORTAL | ORIGIN) || (flags.hasContents(CLIP) && !flags.hasContents(VISIBLE))) {
            return Material.AIR;
        }
        boolean seenThrough = flags.hasSurface(SURFACE_SEEN_THROUGH);
        boolean detail = seenThrough || flags.hasContents(DETAIL | TRANSLUCENT | CLIP);
        if (flags.hasContents(LAVA | SLIME | WATER)) {
            Material kind = flags.hasContents(LAVA)
                    ? Material.LAVA
                    : flags.hasContents(SLIME) ? Material.SLIME : Material.WATER;
            return options.liquid(kind, /* blocksByDefault= */ !detail);
        }
        if (flags.hasContents(MIST | AUX)) {
            return Material.MIST;
        }
        if (flags.hasContents(WINDOW)) {
            return detail ? Material.GLASS : Material.SIGHT_BLOCKER;
        }
        return seenThrough ? Material.GLASS : detail ? Material.DETAIL : Material.SOLID;
    }

    @Override
    public boolean isHint(Entity.BrushSide side) {
        return flagsOf(side).hasSurface(SURFACE_HINT);
    }

    @Override
    public boolean isDrawn(Entity.BrushSide side) {
        Flags flags = flagsOf(side);
        return flags.hasSurface(SURFACE_SKY) || !flags.hasSurface(SURFACE_UNDRAWN | SURFACE_SKIP);
    }

    @Override
    public Optional<String> assumption() {
        return takenAsOpaque.isEmpty()
                ? Optional.empty()
                : Optional.of("textures such as " + takenAsOpaque.first() + " (" + takenAsOpaque.size()
                        + " in all) were not found, and brushes that have no flags of their own were taken as walls;"
                        + " --shaders names the game's folder");
    }

    private Flags flagsOf(Entity.BrushSide side) {
        return knownFlags(side).orElse(Flags.NONE);
    }

    /** A side's own flags overrule those of its texture, even if they are all 0. */
    private Optional<Flags> knownFlags(Entity.BrushSide side) {
        return side.flags()
                .or(() -> textures.flagsOf(side.texture()))
                .or(() -> Optional.ofNullable(TOOL_TEXTURES.get(side.baseName())));
    }
}
