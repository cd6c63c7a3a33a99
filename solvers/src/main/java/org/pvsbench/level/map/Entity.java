package org.pvsbench.level.map;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3dc;

/**
 * One entity of a {@code .map}, as written.
 *
 * @param keys by lower-case name
 * @param patches how many curved surfaces it has; they block no sight, so nothing more is kept of them
 */
record Entity(int line, Map<String, String> keys, List<Shape> brushes, int patches) {
    /** A brush, as written. */
    record Shape(int line, List<Side> sides) {}

    /**
     * One plane of a brush.
     *
     * @param points three points, clockwise seen from outside
     * @param texture in lower case
     * @param contents the first of the integers that Quake 2 and 3 add, or 0
     * @param surface the second of them, or 0
     */
    record Side(int line, List<Vector3dc> points, String texture, int contents, int surface) {
        boolean hasFlags() {
            return contents != 0 || surface != 0;
        }
    }

    String className() {
        return keys.getOrDefault("classname", "").strip().toLowerCase(Locale.ROOT);
    }
}
