package org.pvsbench.level.map;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.csg.Material;

/** Half-Life, as SDHLT compiles it: the names of all of a brush's textures give its contents. */
final class HalfLifeRules implements GameRules {
    /** Where the sides of a brush disagree and none dictates, the first of these wins. */
    private enum Filling {
        SOLID(Material.SOLID),
        WATER(Material.WATER),
        SLIME(Material.SLIME),
        LAVA(Material.LAVA),
        SKY(Material.SKY),
        MARKER(Material.AIR),
        TRANSLUCENT(Material.SIGHT_BLOCKER),
        /** Solid, unless another side says what the brush is. */
        UNSTATED(Material.SOLID),
        EMPTY(Material.AIR);

        private final Material material;

        Filling(Material material) {
            this.material = material;
        }
    }

    /** @param dictates whether the side gives the brush its contents, whatever the others say */
    private record Texture(Filling contents, boolean dictates, boolean drawn) {
        static Texture drawn(Filling contents) {
            return new Texture(contents, false, true);
        }

        static Texture undrawn(Filling contents) {
            return new Texture(contents, false, false);
        }

        static Texture dictating(Filling contents) {
            return new Texture(contents, true, false);
        }
    }

    private static final TextureTable<Texture> TEXTURES = new TextureTable<>(Texture.drawn(Filling.SOLID))
            .startingWith(Texture.dictating(Filling.WATER), "contentwater")
            .startingWith(Texture.dictating(Filling.SKY), "contentsky")
            .startingWith(Texture.dictating(Filling.EMPTY), "contentempty", "skip", "clip")
            .startingWith(Texture.dictating(Filling.SOLID), "content")
            .startingWith(Texture.drawn(Filling.SKY), "sky", "env_sky")
            .startingWith(Texture.drawn(Filling.LAVA), "!lava")
            .startingWith(Texture.drawn(Filling.SLIME), "!slime")
            .startingWith(Texture.drawn(Filling.WATER), "!")
            .startingWith(Texture.drawn(Filling.TRANSLUCENT), "@", "translucent")
            .startingWith(Texture.undrawn(Filling.MARKER), "origin", "boundingbox", "splitface")
            .startingWith(Texture.undrawn(Filling.UNSTATED), "null", "noclip", "bevel", "solidhint")
            .startingWith(Texture.undrawn(Filling.EMPTY), "hint")
            .startingWith(Texture.undrawn(Filling.SOLID), "aaatrigger");

    private static final Set<String> WORLD_CLASSES = Set.of("worldspawn", "func_group", "func_detail");

    /** Above 0, it makes the brushes of any of those classes detail. */
    static final String DETAIL_KEY = "zhlt_detaillevel";

    private static final List<String> UNFOLLOWED_KEYS = List.of("zhlt_transform", "zhlt_usemodel");

    private final SourceOptions options;

    HalfLifeRules(SourceOptions options) {
        this.options = options;
    }

    @Override
    public boolean isPartOfWorld(Entity entity) {
        return WORLD_CLASSES.contains(entity.className());
    }

    @Override
    public Material materialOf(Entity.Shape brush, Entity owner) {
        for (String key : UNFOLLOWED_KEYS) {
            if (!owner.text(key).isEmpty()) {
                throw GameRules.notFollowed(owner.place(), "the key " + key);
            }
        }
        List<Texture> textures =
                brush.sides().stream().map(side -> TEXTURES.get(side.texture())).toList();
        Material material = contentsOf(textures).material;
        boolean detail = owner.number(DETAIL_KEY) >= 1;
        return switch (material) {
            case AIR -> textures.stream().anyMatch(Texture::drawn) ? Material.MIST : Material.AIR;
            case WATER, SLIME, LAVA -> options.liquid(material, /* blocksByDefault= */ !detail);
            case SIGHT_BLOCKER -> detail ? Material.MIST : material;
            default -> detail ? Material.DETAIL : material;
        };
    }

    private static Filling contentsOf(List<Texture> textures) {
        return textures.stream()
                .filter(Texture::dictates)
                .findFirst()
                .or(() -> textures.stream().min(Comparator.comparing(Texture::contents)))
                .orElseThrow()
                .contents();
    }

    @Override
    public boolean isHint(Entity.BrushSide side) {
        return side.texture().startsWith("hint");
    }

    @Override
    public boolean isDrawn(Entity.BrushSide side) {
        return TEXTURES.get(side.texture()).drawn();
    }

    /** Lifted by a unit, so that an entity on the floor is inside. */
    @Override
    public Optional<Vector3dc> floodStart(Entity entity, Vector3d origin) {
        return Optional.of(origin.add(0, 0, 1));
    }
}
