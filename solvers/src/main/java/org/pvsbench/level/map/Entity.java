package org.pvsbench.level.map;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;

/**
 * One entity of a {@code .map}, as written.
 *
 * @param keys by lower-case name
 * @param patches how many curved surfaces it has; they block no sight, so nothing more is kept of them
 */
record Entity(SourceLine place, Map<String, String> keys, List<Shape> brushes, int patches) {
    /** Where something was written. */
    record SourceLine(String file, int line) {
        @Override
        public String toString() {
            return file + ", line " + line;
        }
    }

    /** A brush, as written. */
    record Shape(SourceLine place, List<BrushSide> sides) {
        Shape moved(UnaryOperator<Vector3dc> move) {
            return new Shape(place, sides.stream().map(side -> side.moved(move)).toList());
        }
    }

    /**
     * One plane of a brush.
     *
     * @param points three points, clockwise seen from outside
     * @param texture in lower case
     * @param flags the integers that Quake 2 and 3 may add
     */
    record BrushSide(SourceLine place, List<Vector3dc> points, String texture, Optional<Flags> flags) {
        /** Three points whose sides make an angle with a smaller sine do not give a plane. */
        private static final double LEAST_SINE = 1e-12;

        BrushSide moved(UnaryOperator<Vector3dc> move) {
            return new BrushSide(place, points.stream().map(move).toList(), texture, flags);
        }

        /** The half-space inside the side, unless its points lie in one line. */
        Optional<Plane> halfSpace() {
            Vector3dc corner = points.get(1);
            Vector3d first = points.get(2).sub(corner, new Vector3d());
            Vector3d second = points.get(0).sub(corner, new Vector3d());
            Vector3d inward = first.cross(second, new Vector3d());
            return inward.length() <= LEAST_SINE * first.length() * second.length()
                    ? Optional.empty()
                    : Optional.of(Plane.through(corner, inward));
        }

        /** The texture's name without its folders. */
        String baseName() {
            return texture.substring(texture.lastIndexOf('/') + 1);
        }
    }

    /** The bits that say what lies behind a side, and what the side itself is like. */
    record Flags(int contents, int surface) {
        static final Flags NONE = new Flags(0, 0);

        boolean hasContents(int anyOf) {
            return (contents & anyOf) != 0;
        }

        boolean hasSurface(int anyOf) {
            return (surface & anyOf) != 0;
        }
    }

    String className() {
        return text("classname").toLowerCase(Locale.ROOT);
    }

    /** Empty if the key is not there. */
    String text(String key) {
        return keys.getOrDefault(key, "").strip();
    }

    /** None if the value is not made of numbers. */
    double[] numbers(String key) {
        try {
            double[] numbers = Arrays.stream(text(key).split("\\s+"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return Arrays.stream(numbers).allMatch(Double::isFinite) ? numbers : new double[0];
        } catch (NumberFormatException e) {
            return new double[0];
        }
    }

    /** The key's first number, or 0, as the compilers read it. */
    double number(String key) {
        double[] numbers = numbers(key);
        return numbers.length == 0 ? 0 : numbers[0];
    }

    boolean isSet(String key) {
        return (int) number(key) != 0;
    }

    Optional<Vector3d> vector(String key) {
        return Optional.of(numbers(key)).filter(xyz -> xyz.length == 3).map(Vector3d::new);
    }

    boolean isPoint() {
        return brushes.isEmpty() && patches == 0;
    }

    Stream<BrushSide> sides() {
        return brushes.stream().flatMap(brush -> brush.sides().stream());
    }

    Entity withBrushes(List<Shape> others) {
        return new Entity(place, keys, others, patches);
    }
}
