package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.pvsbench.io.BadInputException;

/** The entity with which ericw-tools places all brushes of another {@code .map}: scaled, then turned, then moved. */
final class ExternalMap {
    static final String CLASS_NAME = "misc_external_map";

    private ExternalMap() {}

    /** The entity with those brushes, and of the class that it asks for. */
    static Entity placed(Entity entity, Path source) throws IOException {
        String name = entity.text("_external_map").replace('\\', '/');
        String className = entity.text("_external_map_classname");
        if (name.isEmpty() || className.isEmpty()) {
            throw fault(entity, "needs both _external_map and _external_map_classname");
        }
        Path file = source.resolveSibling(name);
        if (!Files.isRegularFile(file)) {
            throw fault(entity, "names " + file + ", which is not there; supply it, or give the level's .bsp");
        }
        Matrix4d placement = placement(entity);
        List<Entity.Shape> brushes = MapSource.read(file).entities().stream()
                .filter(part -> !part.isSet(EricwRules.OMITTED_KEY))
                .flatMap(part -> part.brushes().stream())
                .map(brush -> brush.moved(point -> placement.transformPosition(point, new Vector3d())))
                .toList();
        Map<String, String> keys = new HashMap<>(entity.keys());
        keys.put("classname", className);
        keys.remove("origin");
        return new Entity(entity.place(), keys, brushes, 0);
    }

    private static Matrix4d placement(Entity entity) {
        double evenScale = entity.number("_external_map_scale");
        Vector3d scale = entity.vector("_external_map_scale").orElse(new Vector3d(evenScale == 0 ? 1 : evenScale));
        if (scale.x * scale.y * scale.z <= 0) {
            throw fault(entity, "has an _external_map_scale that flattens its brushes or turns them inside out");
        }
        Vector3d pitchYawRoll = entity.vector("_external_map_angles")
                .filter(angles -> angles.lengthSquared() > 0)
                .orElse(new Vector3d(0, entity.number("_external_map_angle"), 0))
                .mul(Math.PI / 180);
        return new Matrix4d()
                .translate(entity.vector("origin").orElse(new Vector3d()))
                .rotateZYX(pitchYawRoll.y, pitchYawRoll.x, pitchYawRoll.z)
                .scale(scale);
    }

    private static BadInputException fault(Entity entity, String cause) {
        return new BadInputException(entity.place() + ": this " + CLASS_NAME + " " + cause);
    }
}
