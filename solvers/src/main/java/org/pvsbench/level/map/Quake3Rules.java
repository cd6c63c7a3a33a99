package org.pvsbench.level.map;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.csg.Material;
import org.pvsbench.io.BadInputException;

/** Quake 3, as q3map2 compiles it: the {@code surfaceparm} words of all of a brush's shaders give its contents. */
final class Quake3Rules implements GameRules {
    private static final Set<String> WORLD_CLASSES = Set.of("worldspawn", "func_group");

    /** The one bit of a side's flags that counts. */
    private static final int DETAIL_FLAG = 0x8000000;

    /** With one of these on any side, sight passes through the brush. */
    private static final Set<String> TRANSLUCENT = words("trans alphashadow lightfilter water slime lava playerclip"
            + " monsterclip botclip nodrop trigger donotenter clusterportal areaportal origin");

    /** With one of these on every side, a camera can stand in a brush that is detail or translucent. */
    private static final Set<String> NOT_SOLID =
            words("nonsolid fog playerclip monsterclip botclip nodrop trigger donotenter clusterportal areaportal");

    /** The shaders in {@code common/} that the games agree on, for when no script defines them. */
    private static final TextureTable<Set<String>> COMMON = new TextureTable<>(Set.<String>of())
            .named(words("nodraw"), "caulk", "trigger", "nodrawnonsolid")
            .named(words("nodraw trans hint structural"), "hint", "hintlocal")
            .named(words("nodraw trans antiportal structural"), "antiportal")
            .named(words("nodraw origin"), "origin")
            .named(words("nodraw trans"), "areaportal", "clusterportal", "cushion", "donotenter", "hintskip", "ladder")
            .named(words("nodraw trans"), "lightgrid", "nodraw", "nodrop", "skip", "slick")
            .named(words("nodraw trans"), "clip", "botclip", "fullclip", "full_clip", "metalclip", "missileclip")
            .named(words("nodraw trans"), "monsterclip", "playerclip", "weapclip");

    private final SourceOptions options;
    private final boolean detailBlocks;
    private final GameFiles files;
    private final ShaderScripts scripts;
    private final Map<String, Optional<Set<String>>> wordsByTexture = new HashMap<>();
    private final SortedSet<String> takenAsOpaque = new TreeSet<>();

    private Quake3Rules(SourceOptions options, boolean detailBlocks, GameFiles files) throws IOException {
        this.options = options;
        this.detailBlocks = detailBlocks;
        this.files = files;
        scripts = new ShaderScripts(files);
    }

    static Quake3Rules of(MapSource source, SourceOptions options, boolean detailBlocks) throws IOException {
        Quake3Rules rules =
                new Quake3Rules(options, detailBlocks, GameFiles.of(source.file(), options, "scripts", "textures"));
        if (rules.scripts.isEmpty() && options.gameFiles().isPresent()) {
            throw new BadInputException(options.gameFiles().get()
                    + ": holds no shader scripts; --shaders needs the game's folder, its scripts folder, or a .pk3");
        }
        return rules;
    }

    @Override
    public boolean isPartOfWorld(Entity entity) {
        return WORLD_CLASSES.contains(entity.className());
    }

    @Override
    public Material materialOf(Entity.Shape brush, Entity owner) {
        Set<String> words = new HashSet<>();
        brush.sides().forEach(side -> words.addAll(wordsOf(side)));
        if (words.contains("antiportal")) {
            throw GameRules.notFollowed(brush.place(), "an antiportal");
        }
        if (words.contains("origin")) {
            return Material.AIR;
        }
        if (!Collections.disjoint(words, TRANSLUCENT)) {
            return translucent(brush, words);
        }
        boolean flagged = brush.sides().stream()
                .anyMatch(side -> side.flags().orElse(Entity.Flags.NONE).hasContents(DETAIL_FLAG));
        boolean detail = (flagged || words.contains("detail")) && !words.contains("structural");
        if (!detail || detailBlocks) {
            brush.sides().forEach(this::takeAsOpaqueIfUnknown);
        }
        return !detail ? Material.SOLID : isSolid(brush) ? Material.DETAIL : Material.MIST;
    }

    private Material translucent(Entity.Shape brush, Set<String> words) {
        if (words.contains("water") || words.contains("slime") || words.contains("lava")) {
            Material kind =
                    words.contains("lava") ? Material.LAVA : words.contains("slime") ? Material.SLIME : Material.WATER;
            return options.liquid(kind, /* blocksByDefault= */ false);
        }
        if (brush.sides().stream().noneMatch(this::isDrawn)) {
            return Material.AIR;
        }
        return isSolid(brush) ? Material.GLASS : Material.MIST;
    }

    private boolean isSolid(Entity.Shape brush) {
        return brush.sides().stream().anyMatch(side -> Collections.disjoint(wordsOf(side), NOT_SOLID));
    }

    /** A texture that no script defines is an ordinary wall, which is in doubt only if its image is missing too. */
    private void takeAsOpaqueIfUnknown(Entity.BrushSide side) {
        if (knownWords(side).isPresent()
                || !files.startingWith("textures/" + side.texture() + ".").isEmpty()) {
            return;
        }
        if (scripts.isEmpty() && !options.withoutShaders()) {
            throw new BadInputException(side.place() + ": only a shader script can say whether " + side.texture()
                    + " blocks sight, and none was found beside maps/; name the game's folder or .pk3 with --shaders,"
                    + " or take all such shaders as opaque with --shaders none");
        }
        takenAsOpaque.add(side.texture());
    }

    @Override
    public boolean isHint(Entity.BrushSide side) {
        return wordsOf(side).contains("hint");
    }

    @Override
    public boolean isDrawn(Entity.BrushSide side) {
        return !wordsOf(side).contains("nodraw");
    }

    /** Lifted by a unit, so that an entity on the floor is inside. An origin of zero counts as never set. */
    @Override
    public Optional<Vector3dc> floodStart(Entity entity, Vector3d origin) {
        return origin.lengthSquared() == 0 ? Optional.empty() : Optional.of(origin.add(0, 0, 1));
    }

    @Override
    public Optional<String> assumption() {
        return takenAsOpaque.isEmpty()
                ? Optional.empty()
                : Optional.of("neither a script nor an image was read for shaders such as " + takenAsOpaque.first()
                        + " (" + takenAsOpaque.size() + " in all), so they were taken as opaque");
    }

    private Set<String> wordsOf(Entity.BrushSide side) {
        return knownWords(side).orElse(Set.of());
    }

    private Optional<Set<String>> knownWords(Entity.BrushSide side) {
        return wordsByTexture.computeIfAbsent(
                side.texture(),
                texture -> scripts.wordsOf(texture)
                        .or(() -> Optional.of(COMMON.get(side.baseName()))
                                .filter(words -> texture.startsWith("common/") && !words.isEmpty())));
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}
