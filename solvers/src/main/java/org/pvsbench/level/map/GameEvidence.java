package org.pvsbench.level.map;

import static org.pvsbench.level.bsp.Game.HALF_LIFE;
import static org.pvsbench.level.bsp.Game.QUAKE;
import static org.pvsbench.level.bsp.Game.QUAKE2;
import static org.pvsbench.level.bsp.Game.QUAKE3;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.pvsbench.level.bsp.Game;

/**
 * Finds the games that a source can be for. A clue is something that only some games' tools write or understand. How
 * textures are named or filed is the author's choice, and is no clue.
 */
final class GameEvidence {
    private record Clue(Predicate<MapSource> isIn, Set<Game> games) {}

    private static final Set<String> QUAKE_CLASSES =
            Set.of("item_armor1", "item_armor2", "item_armorinv", "item_spikes", "weapon_supernailgun", "monster_army");
    private static final Set<String> HALF_LIFE_CLASSES =
            Set.of("ambient_generic", "env_sprite", "multi_manager", "item_suit", "item_healthkit", "func_buyzone");

    private static final List<Clue> CLUES = List.of(
            bySide(side -> side.texture().startsWith("*"), QUAKE),
            bySide(side -> side.texture().startsWith("!"), HALF_LIFE),
            bySide(side -> side.texture().equals("common/caulk"), QUAKE3),
            bySide(side -> side.flags().isPresent(), QUAKE2, QUAKE3),
            bySide(side -> side.flags().isEmpty(), QUAKE, HALF_LIFE, QUAKE2),
            bySide(side -> side.flags().filter(GameEvidence::areOnlyQuake2s).isPresent(), QUAKE2),
            byEntity(entity -> QUAKE_CLASSES.contains(entity.className()), QUAKE),
            byEntity(entity -> HALF_LIFE_CLASSES.contains(entity.className()), HALF_LIFE),
            byEntity(entity -> entity.keys().keySet().stream().anyMatch(key -> key.startsWith("zhlt_")), HALF_LIFE),
            byEntity(GameEvidence::isForEricwTools, QUAKE, QUAKE2),
            new Clue(GameEvidence::takesTexturesFromWads, EnumSet.of(QUAKE, HALF_LIFE)));

    private GameEvidence() {}

    /** The games that all clues allow; where the clues contradict each other, those that any of them allows. */
    static Set<Game> gamesThatFit(MapSource source) {
        if (source.entities().stream().anyMatch(entity -> entity.patches() > 0)) {
            return EnumSet.of(QUAKE3);
        }
        Optional<Game> stated =
                Game.named(source.statedGame().replaceFirst("\\(.*", "").replace("Hexen 2", "Quake"));
        if (stated.isPresent()) {
            return EnumSet.of(stated.get());
        }
        Set<Game> byAll = EnumSet.allOf(Game.class);
        Set<Game> byAny = EnumSet.noneOf(Game.class);
        for (Clue clue : CLUES) {
            if (clue.isIn().test(source)) {
                byAll.retainAll(clue.games());
                byAny.addAll(clue.games());
            }
        }
        return byAll.isEmpty() ? byAny : byAll;
    }

    private static boolean areOnlyQuake2s(Entity.Flags flags) {
        return flags.hasContents(Quake2Rules.WINDOW | Quake2Rules.AUX)
                || flags.hasSurface(Quake2Rules.SURFACE_ALPHA_TEST);
    }

    /** Half-Life's editors give each {@code func_detail} a level of detail. */
    private static boolean isForEricwTools(Entity entity) {
        return (entity.className().startsWith("func_detail") && !entity.keys().containsKey(HalfLifeRules.DETAIL_KEY))
                || entity.className().equals(ExternalMap.CLASS_NAME)
                || entity.className().equals("func_illusionary_visblocker")
                || entity.isSet(EricwRules.OMITTED_KEY)
                || entity.isSet(EricwRules.ONLY_DRAWN_KEY)
                || entity.brushes().stream().anyMatch(RegionBrush::isOne);
    }

    /** The later games keep their textures in folders. */
    private static boolean takesTexturesFromWads(MapSource source) {
        return source.sides()
                .allMatch(side -> side.flags().isEmpty() && !side.texture().contains("/"));
    }

    private static Clue bySide(Predicate<Entity.BrushSide> shows, Game... games) {
        return new Clue(source -> source.sides().anyMatch(shows), Set.of(games));
    }

    private static Clue byEntity(Predicate<Entity> shows, Game... games) {
        return new Clue(source -> source.entities().stream().anyMatch(shows), Set.of(games));
    }
}
