package org.pvsbench.level.map;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pvsbench.csg.Material;

/** What a brush is made of, by its game's rules. */
final class BrushRules {
    static final String COMMON = "common/";

    private static final int WINDOW = 0x2;
    private static final int LAVA = 0x8;
    private static final int SLIME = 0x10;
    private static final int WATER = 0x20;
    private static final int MIST = 0x40;
    private static final int AREA_PORTAL_CLIP_OR_ORIGIN = 0x8000 | 0x10000 | 0x20000 | 0x1000000;
    private static final int DETAIL = 0x8000000;
    private static final int TRANSLUCENT = 0x10000000;

    private static final int SURFACE_TRANSLUCENT = 0x10 | 0x20;
    private static final int SURFACE_UNDRAWN = 0x80;
    private static final int SURFACE_HINT = 0x100;
    private static final int SURFACE_SKIP = 0x200;

    private static final Set<String> QUAKE_TOOLS = Set.of("clip", "origin", "hintskip");
    private static final Set<String> QUAKE_2_TOOLS = Set.of("clip", "origin", "skip", "hintskip");
    private static final Set<String> UNDRAWN = Set.of("skip", "null", "*waterskip", "*slimeskip", "*lavaskip");

    /** The standard shaders that are neither drawn nor opaque; so is every one whose name ends in "clip". */
    private static final Set<String> COMMON_TOOLS = Set.of(
            "antiportal",
            "areaportal",
            "clusterportal",
            "cushion",
            "donotenter",
            "hint",
            "hintlocal",
            "hintskip",
            "ladder",
            "lightgrid",
            "nodraw",
            "nodrop",
            "origin",
            "skip",
            "slick");

    private static final Set<String> COMMON_UNDRAWN_WALLS = Set.of("caulk", "nodrawnonsolid", "trigger");

    private final Game game;
    private final Optional<Boolean> liquidsBlock;

    /** Unless {@code liquidsBlock} holds the user's choice, the game's compiler is followed. */
    BrushRules(Game game, Optional<Boolean> liquidsBlock) {
        this.game = game;
        this.liquidsBlock = liquidsBlock;
    }

    /** The brushes of any other entity move or are triggers, and never block sight. */
    static boolean isPartOfWorld(String className) {
        return className.equals("worldspawn")
                || className.equals("func_group")
                || className.startsWith("func_detail")
                || className.equals("func_illusionary_visblocker");
    }

    /** Air for a brush that only guides a compiler or a player. */
    Material materialOf(Entity.Shape brush, String className) {
        if (brush.sides().stream().anyMatch(this::isHint)) {
            return Material.AIR;
        }
        Material material = switch (game) {
            case QUAKE -> byName(brush.sides().get(0).texture());
            case QUAKE_2 -> byFlags(brush.sides());
            case QUAKE_3 -> byShaders(brush.sides());
        };
        if (material == Material.AIR) {
            return material;
        }
        if (className.equals("func_illusionary_visblocker")) {
            return Material.SIGHT_BLOCKER;
        }
        boolean solid = material == Material.SOLID || material == Material.DETAIL;
        return switch (solid ? className : "") {
            case "func_detail", "func_detail_wall" -> Material.DETAIL;
            case "func_detail_fence" -> Material.GLASS;
            case "func_detail_illusionary" -> Material.MIST;
            default -> material;
        };
    }

    boolean isHint(Entity.Side side) {
        return baseName(side).equals("hint") || (game == Game.QUAKE_2 && (side.surface() & SURFACE_HINT) != 0);
    }

    boolean isDrawn(Entity.Side side) {
        return switch (game) {
            case QUAKE -> !UNDRAWN.contains(side.texture());
            case QUAKE_2 ->
                (side.surface() & (SURFACE_UNDRAWN | SURFACE_SKIP)) == 0
                        || baseName(side).startsWith("sky");
            case QUAKE_3 -> !isCommon(side, COMMON_UNDRAWN_WALLS) && !isCommonTool(side);
        };
    }

    /** Whether the side's meaning lies in a shader script, which is not read. */
    boolean isGuessed(Entity.Side side) {
        return game == Game.QUAKE_3 && isDrawn(side);
    }

    private Material byName(String texture) {
        if (texture.startsWith("*") || texture.startsWith("!")) {
            Material kind = texture.startsWith("lava", 1)
                    ? Material.LAVA
                    : texture.startsWith("slime", 1) ? Material.SLIME : Material.WATER;
            return liquid(kind, /* blocksByDefault= */ texture.startsWith("!"));
        }
        if (texture.startsWith("sky")) {
            return Material.SKY;
        }
        return QUAKE_TOOLS.contains(texture) ? Material.AIR : Material.SOLID;
    }

    private Material byFlags(List<Entity.Side> sides) {
        int contents = sides.get(0).contents();
        if ((contents & AREA_PORTAL_CLIP_OR_ORIGIN) != 0 || sides.stream().allMatch(BrushRules::isQuake2Tool)) {
            return Material.AIR;
        }
        boolean translucent = (contents & TRANSLUCENT) != 0
                || sides.stream().anyMatch(side -> (side.surface() & SURFACE_TRANSLUCENT) != 0);
        boolean detail = (contents & DETAIL) != 0;
        if ((contents & (LAVA | SLIME | WATER)) != 0) {
            Material kind =
                    (contents & LAVA) != 0 ? Material.LAVA : (contents & SLIME) != 0 ? Material.SLIME : Material.WATER;
            return liquid(kind, !translucent && !detail);
        }
        if ((contents & MIST) != 0) {
            return Material.MIST;
        }
        if (translucent || (contents & WINDOW) != 0) {
            return Material.GLASS;
        }
        return detail ? Material.DETAIL : Material.SOLID;
    }

    /** A name stands in for the flags in the texture's file, which count only where the side has none of its own. */
    private static boolean isQuake2Tool(Entity.Side side) {
        return side.hasFlags() ? (side.surface() & SURFACE_SKIP) != 0 : QUAKE_2_TOOLS.contains(baseName(side));
    }

    /** One side that is not opaque lets sight through the whole brush. */
    private static Material byShaders(List<Entity.Side> sides) {
        if (sides.stream().anyMatch(BrushRules::isCommonTool)) {
            return sides.stream().allMatch(side -> side.texture().startsWith(COMMON)) ? Material.AIR : Material.GLASS;
        }
        return (sides.get(0).contents() & DETAIL) != 0 ? Material.DETAIL : Material.SOLID;
    }

    private Material liquid(Material kind, boolean blocksByDefault) {
        return liquidsBlock.orElse(blocksByDefault) ? kind : Material.MIST;
    }

    private static boolean isCommonTool(Entity.Side side) {
        return isCommon(side, COMMON_TOOLS)
                || (side.texture().startsWith(COMMON) && side.texture().endsWith("clip"));
    }

    private static boolean isCommon(Entity.Side side, Set<String> names) {
        return side.texture().startsWith(COMMON) && names.contains(baseName(side));
    }

    private static String baseName(Entity.Side side) {
        return side.texture().substring(side.texture().lastIndexOf('/') + 1);
    }
}
