package org.pvsbench.level.map;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.csg.Material;

/** What ericw-tools makes of entities, in Quake and Quake 2 alike. */
abstract class EricwRules implements GameRules {
    private static final String SIGHT_BLOCKER_CLASS = "func_illusionary_visblocker";

    /** The classes whose brushes join the world, each with what becomes of a solid one. */
    private static final Map<String, Material> WORLD_CLASSES = Map.ofEntries(
            Map.entry("worldspawn", Material.SOLID),
            Map.entry("func_group", Material.SOLID),
            Map.entry("func_detail", Material.DETAIL),
            Map.entry("func_detail_wall", Material.DETAIL),
            Map.entry("func_detail_fence", Material.GLASS),
            Map.entry("func_detail_illusionary", Material.MIST),
            Map.entry(SIGHT_BLOCKER_CLASS, Material.SIGHT_BLOCKER));

    /** The brushes of an entity with this key are left out. */
    static final String OMITTED_KEY = "_omitbrushes";

    /** The brushes of an entity with this key are only drawn. */
    static final String ONLY_DRAWN_KEY = "_super_detail";

    /** The level is not flooded from an entity with one of these keys. */
    private static final Set<String> NO_FLOOD_KEYS = Set.of("_nofill", "_lightgrid_hint");

    /** What the brush is made of by its sides alone. */
    abstract Material contentsOf(Entity.Shape brush);

    @Override
    public final List<Entity> entities(MapSource source) throws IOException {
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : source.entities()) {
            if (entity.className().equals(ExternalMap.CLASS_NAME)) {
                entities.add(ExternalMap.placed(entity, source.file()));
            } else if (entity.isPoint() || !entity.isSet(OMITTED_KEY)) {
                entities.add(entity);
            }
        }
        return RegionBrush.applied(entities);
    }

    @Override
    public final boolean isPartOfWorld(Entity entity) {
        return WORLD_CLASSES.containsKey(entity.className());
    }

    @Override
    public final Material materialOf(Entity.Shape brush, Entity owner) {
        Material contents = contentsOf(brush);
        if (contents == Material.AIR) {
            return contents;
        }
        if (owner.isSet(ONLY_DRAWN_KEY)) {
            return Material.MIST;
        }
        if (owner.className().equals(SIGHT_BLOCKER_CLASS)) {
            return Material.SIGHT_BLOCKER;
        }
        Material byClass = WORLD_CLASSES.getOrDefault(owner.className(), Material.SOLID);
        boolean solid = contents == Material.SOLID || contents == Material.DETAIL;
        return solid && byClass != Material.SOLID ? byClass : contents;
    }

    /** An origin of zero is taken for one that was never set. */
    @Override
    public final Optional<Vector3dc> floodStart(Entity entity, Vector3d origin) {
        return origin.lengthSquared() == 0 || NO_FLOOD_KEYS.stream().anyMatch(entity::isSet)
                ? Optional.empty()
                : Optional.of(origin);
    }
}
