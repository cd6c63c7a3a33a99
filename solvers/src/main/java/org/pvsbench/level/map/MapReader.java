package org.pvsbench.level.map;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.Occupant;
import org.pvsbench.csg.Brush;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Solid;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.partition.ConvexRegion;

/**
 * Turns a source into what the compiler needs, by the rules of one game. Faulty brushes are dropped with a warning, as
 * editors make them.
 */
final class MapReader {
    private static final int MAX_WARNINGS_BY_LINE = 20;

    private final GameRules rules;
    private final List<Brush> brushes = new ArrayList<>();
    private final List<Winding> hints = new ArrayList<>();
    private final List<Occupant> occupants = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private MapReader(GameRules rules) {
        this.rules = rules;
    }

    static Blueprint read(MapSource source, Game game, SourceOptions options, boolean detailBlocks) throws IOException {
        MapReader reader = new MapReader(GameRules.of(game, source, options, detailBlocks));
        reader.rules.entities(source).forEach(reader::add);
        return reader.blueprint(source, game);
    }

    private void add(Entity entity) {
        if (rules.isPartOfWorld(entity)) {
            entity.brushes().forEach(brush -> add(brush, entity));
        } else if (entity.isPoint() && entity.keys().containsKey("origin")) {
            addOccupant(entity);
        }
    }

    private void addOccupant(Entity entity) {
        Optional<Vector3d> origin = entity.vector("origin");
        if (origin.isEmpty()) {
            warn(entity.place(), "the entity's origin is not three numbers; it is not used to find the inside");
        }
        String description = entity.className() + " at (" + entity.text("origin") + "), line "
                + entity.place().line() + ",";
        origin.flatMap(point -> rules.floodStart(entity, point))
                .ifPresent(start -> occupants.add(new Occupant(description, start)));
    }

    private void add(Entity.Shape shape, Entity owner) {
        Map<Plane, Entity.BrushSide> sides = planesOf(shape);
        Set<Plane> undrawn = sides.entrySet().stream()
                .filter(side -> !rules.isDrawn(side.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Brush brush;
        try {
            brush = Brush.of(new Solid(List.copyOf(sides.keySet())), Material.SOLID, undrawn);
        } catch (BadInputException e) {
            warn(shape.place(), "brush dropped: " + e.getMessage());
            return;
        }
        for (ConvexRegion.Facet facet : brush.region().facets()) {
            Entity.BrushSide side = sides.remove(facet.plane());
            if (side != null && rules.isHint(side)) {
                hints.add(facet.polygon());
            }
        }
        if (!RegionBrush.isOne(shape)) {
            sides.values().forEach(side -> warn(side.place(), "side dropped: it does not touch its brush"));
        }
        Material material = rules.materialOf(shape, owner);
        if (material != Material.AIR) {
            brushes.add(brush.madeOf(material));
        }
    }

    private Map<Plane, Entity.BrushSide> planesOf(Entity.Shape shape) {
        Map<Plane, Entity.BrushSide> planes = new LinkedHashMap<>();
        for (Entity.BrushSide side : shape.sides()) {
            Optional<Plane> halfSpace = side.halfSpace();
            if (halfSpace.isEmpty()) {
                warn(side.place(), "side dropped: its three points lie in one line");
            } else if (planes.putIfAbsent(halfSpace.get(), side) != null) {
                warn(side.place(), "side dropped: it repeats another");
            }
        }
        return planes;
    }

    private void warn(Entity.SourceLine place, String cause) {
        faults.add(place + ": " + cause);
    }

    private List<String> warnings(MapSource source) {
        List<String> warnings = new ArrayList<>(faults.subList(0, Math.min(faults.size(), MAX_WARNINGS_BY_LINE)));
        if (faults.size() > MAX_WARNINGS_BY_LINE) {
            warnings.add(source.file() + ": and " + (faults.size() - MAX_WARNINGS_BY_LINE) + " more such faults");
        }
        rules.assumption().ifPresent(assumption -> warnings.add(source.file() + ": " + assumption));
        return warnings;
    }

    private Blueprint blueprint(MapSource source, Game game) {
        brushes.sort(Comparator.comparing(Brush::material));
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", game.title() + " .map");
        facts.put("liquids_block_sight", brushes.stream().map(Brush::material).anyMatch(Material::isLiquid));
        String name = Blueprint.nameOf(source.file());
        return new Blueprint(
                name,
                "the structural brushes of " + name + ".map",
                new BrushStack(brushes, Material.AIR),
                hints,
                occupants,
                facts,
                warnings(source));
    }
}
