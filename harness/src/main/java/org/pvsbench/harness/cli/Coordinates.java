package org.pvsbench.harness.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads and prints points. Commas or spaces may separate the numbers; a level editor and a game's console both show a position with spaces. */
final class Coordinates {
    private static final int FEWEST_DECIMALS = 3;
    private static final int MOST_DECIMALS = 17;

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

    static String text(Vector3dc point) {
        return text(point, FEWEST_DECIMALS);
    }

    /** With as many decimals as {@code query} needs to find the point's cell again: many lines graze a wall. */
    static String textInSameCell(Vector3dc point, Scene scene) {
        int decimals = decimalsFor(scene);
        while (decimals < MOST_DECIMALS
                && cellAt(new Point().convert(text(point, decimals)), scene) != cellAt(point, scene)) {
            decimals++;
        }
        return text(point, decimals);
    }

    /** Enough to show a thousandth of a level's working unit. */
    static int decimalsFor(Scene scene) {
        double unit = scene.portals().map(PortalGraph::unit).orElse(1.0);
        return FEWEST_DECIMALS + (int) Math.max(0, Math.ceil(-Math.log10(unit)));
    }

    /** As JSON has it. */
    static List<Double> listOf(Vector3dc point) {
        return List.of(point.x(), point.y(), point.z());
    }

    static Vector3dc pointOf(List<Double> xyz) {
        return new Vector3d(xyz.get(0), xyz.get(1), xyz.get(2));
    }

    private static int cellAt(Vector3dc point, Scene scene) {
        return scene.geometry().map(geometry -> geometry.cellAt(point)).orElse(BspTree.NO_CELL);
    }

    private static String text(Vector3dc point, int decimals) {
        String number = "%." + decimals + "f";
        return String.format(Locale.ROOT, String.join(",", number, number, number), point.x(), point.y(), point.z());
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
