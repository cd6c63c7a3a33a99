package org.pvsbench.harness.cli;

import java.math.BigDecimal;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads numbers that commas or spaces separate; a level editor and a game's console both show a position with spaces. */
final class Coordinates {
    private Coordinates() {}

    static final class Point implements ITypeConverter<Vector3dc> {
        @Override
        public Vector3dc convert(String text) {
            return new Vector3d(parse(text, "X,Y,Z"));
        }
    }

    static final class Angles implements ITypeConverter<Vector2dc> {
        @Override
        public Vector2dc convert(String text) {
            return new Vector2d(parse(text, "YAW,PITCH"));
        }
    }

    private static double[] parse(String text, String form) {
        String bare = text.strip().replaceFirst("^\\((.*)\\)$", "$1").strip();
        String[] parts = bare.split(bare.contains(",") ? "," : "\\s+", -1);
        TypeConversionException fault =
                new TypeConversionException("expected the numbers " + form + ", not '" + text + "'");
        if (parts.length != form.split(",", -1).length) {
            throw fault;
        }
        double[] numbers = new double[parts.length];
        for (int i = 0; i < parts.length; i++) {
            try {
                numbers[i] = new BigDecimal(parts[i].strip()).doubleValue();
            } catch (NumberFormatException e) {
                throw fault;
            }
            if (!Double.isFinite(numbers[i])) {
                throw fault;
            }
        }
        return numbers;
    }
}
