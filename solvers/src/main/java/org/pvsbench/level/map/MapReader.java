package org.pvsbench.level.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.Occupant;
import org.pvsbench.csg.Brush;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Solid;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.partition.ConvexRegion;

/** Turns a {@code .map} into what the compiler needs. Faulty brushes are dropped with a warning, as editors make them. */
public final class MapReader {
    /** Square units. Three points that span less than this do not give a plane. */
    private static final double LEAST_SPAN = 1e-9;

    private static final int MAX_WARNINGS_BY_LINE = 20;
    private static final int SHADERS_NAMED = 3;

    private final String file;
    private final Game game;
    private final BrushRules meaning;
    private final List<Brush> brushes = new ArrayList<>();
    private final List<Winding> hints = new ArrayList<>();
    private final List<Occupant> occupants = new ArrayList<>();
    private final Map<String, Double> bulkOfGuessedShaders = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();
    private int faults;

    private MapReader(String file, Game game, Optional<Boolean> liquidsBlock) {
        this.file = file;
        this.game = game;
        meaning = new BrushRules(game, liquidsBlock);
    }

    /**
     * Reads a source that is held in memory.
     *
     * @param name the level's short name
     * @param file names the file in messages
     * @param liquidsBlock whether the surface of a liquid blocks sight; if empty, as the game's compiler has it
     */
    public static Blueprint read(String name, String file, byte[] bytes, Optional<Boolean> liquidsBlock) {
        List<Entity> entities = MapParser.parse(file, bytes);
        if (entities.stream().noneMatch(entity -> entity.className().equals("worldspawn"))) {
            throw new BadInputException(file + ": has no worldspawn entity, so it is not a level's source");
        }
        MapReader reader = new MapReader(file, Game.of(entities), liquidsBlock);
        entities.forEach(reader::add);
        return reader.blueprint(name);
    }

    private void add(Entity entity) {
        if (BrushRules.isPartOfWorld(entity.className())) {
            entity.brushes().forEach(brush -> add(brush, entity.className()));
        } else if (entity.className().equals("misc_external_map")) {
            warn(entity.line(), "misc_external_map is not followed, so its brushes are missing");
        } else if (entity.brushes().isEmpty() && entity.patches() == 0) {
            addOccupant(entity);
        }
    }

    /** Compilers take an origin of zero for one that was never set. */
    private void addOccupant(Entity entity) {
        String origin = entity.keys().getOrDefault("origin", "0 0 0").strip();
        double[] xyz = coordinates(origin);
        if (xyz.length != 3) {
            warn(entity.line(), "the entity's origin is not three numbers; it is not used to find the inside");
        } else if (new Vector3d(xyz).lengthSquared() > 0
                && !"1".equals(entity.keys().get("_nofill"))) {
            occupants.add(new Occupant(
                    entity.className() + " at (" + origin + "), line " + entity.line() + ",", new Vector3d(xyz)));
        }
    }

    private static double[] coordinates(String text) {
        try {
            return Arrays.stream(text.split("\\s+"))
                    .mapToDouble(Double::parseDouble)
                    .filter(Double::isFinite)
                    .toArray();
        } catch (NumberFormatException e) {
            return new double[0];
        }
    }

    private void add(Entity.Shape shape, String className) {
        Map<Plane, Entity.Side> sides = planesOf(shape);
        Set<Plane> undrawn = sides.entrySet().stream()
                .filter(side -> !meaning.isDrawn(side.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Brush brush;
        try {
            brush = Brush.of(new Solid(List.copyOf(sides.keySet())), Material.SOLID, undrawn);
        } catch (BadInputException e) {
            warn(shape.line(), "brush dropped: " + e.getMessage());
            return;
        }
        for (ConvexRegion.Facet facet : brush.region().facets()) {
            Entity.Side side = sides.remove(facet.plane());
            if (side != null && meaning.isHint(side)) {
                hints.add(facet.polygon());
            }
        }
        sides.values().forEach(side -> warn(side.line(), "side dropped: it does not touch its brush"));
        Material material = meaning.materialOf(shape, className);
        if (material != Material.AIR) {
            brushes.add(brush.madeOf(material));
        }
        if (material == Material.SOLID) {
            noteGuesses(shape, brush.bounds().size());
        }
    }

    private void noteGuesses(Entity.Shape shape, Vector3dc size) {
        shape.sides().stream()
                .filter(meaning::isGuessed)
                .forEach(side -> bulkOfGuessedShaders.merge(side.texture(), size.x() * size.y() * size.z(), Math::max));
    }

    /** The half-space inside each side. */
    private Map<Plane, Entity.Side> planesOf(Entity.Shape shape) {
        Map<Plane, Entity.Side> planes = new LinkedHashMap<>();
        for (Entity.Side side : shape.sides()) {
            Vector3dc corner = side.points().get(1);
            Vector3d inward = side.points()
                    .get(2)
                    .sub(corner, new Vector3d())
                    .cross(side.points().get(0).sub(corner, new Vector3d()));
            if (inward.length() < LEAST_SPAN) {
                warn(side.line(), "side dropped: its three points lie in one line");
            } else if (planes.putIfAbsent(Plane.through(corner, inward), side) != null) {
                warn(side.line(), "side dropped: it repeats another");
            }
        }
        return planes;
    }

    private void warn(int line, String cause) {
        if (++faults <= MAX_WARNINGS_BY_LINE) {
            warnings.add(file + ", line " + line + ": " + cause);
        }
    }

    private void addClosingWarnings() {
        if (faults > MAX_WARNINGS_BY_LINE) {
            warnings.add(file + ": and " + (faults - MAX_WARNINGS_BY_LINE) + " more such faults");
        }
        if (!bulkOfGuessedShaders.isEmpty()) {
            warnings.add(file
                    + ": shader scripts are not read, so all but the standard common/ shaders were taken as opaque ("
                    + bulkOfGuessedShaders.size() + ", such as " + bulkiestGuessedShaders() + ")");
        }
        if (game == Game.QUAKE_2) {
            warnings.add(file + ": textures are not read, so a brush with no flags of its own was taken as opaque");
        }
    }

    /** Fog or water that was taken for a wall does most harm, and is the bulkiest. */
    private String bulkiestGuessedShaders() {
        return bulkOfGuessedShaders.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(SHADERS_NAMED)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(", "));
    }

    private Blueprint blueprint(String name) {
        addClosingWarnings();
        brushes.sort(Comparator.comparing(Brush::material));
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", game.title() + " .map");
        facts.put(
                "liquids_block_sight",
                brushes.stream()
                        .map(Brush::material)
                        .anyMatch(Set.of(Material.WATER, Material.SLIME, Material.LAVA)::contains));
        return new Blueprint(
                name,
                "the structural brushes of " + name + ".map",
                new BrushStack(brushes, Material.AIR),
                hints,
                occupants,
                facts,
                warnings);
    }
}
