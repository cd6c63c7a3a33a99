package org.pvsbench.csg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;
import org.pvsbench.io.BadInputException;

/**
 * Reads a CSG scene from text such as {@code subtract box 0 0 0 256 256 128 rotate z 30 move 64 0 0}. Line ends count as
 * blanks, so an operation may take several lines.
 */
public final class CsgReader {
    private static final List<String> OPERATIONS = List.of("subtract", "add", "detail");
    private static final List<String> SHAPES = List.of("box", "prism", "cylinder", "planes");
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final List<String> AFTER_SHAPE = List.of("move", "rotate", "subtract", "add", "detail");

    private final CsgWords words;
    private final List<Integer> lineOfOperation = new ArrayList<>();

    private CsgReader(CsgWords words) {
        this.words = words;
    }

    /** {@code file} names the text in messages. */
    public static CsgScene read(String file, String text) {
        CsgReader reader = new CsgReader(new CsgWords(file, text));
        CsgScene scene = new CsgScene();
        while (!reader.words.atEnd()) {
            scene.apply(reader.operation());
        }
        reader.checkSolids(scene);
        return scene;
    }

    /** Whether a solid of a small scene is too thin depends on the working unit, which only the whole scene tells. */
    private void checkSolids(CsgScene scene) {
        Iterator<Integer> lines = lineOfOperation.iterator();
        for (CsgScene.Edit edit : scene.scaled(Math.max(1, 1 / scene.unit())).operations()) {
            words.blaming(lines.next(), () -> Brush.of(edit.solid(), edit.material(), Set.of()));
        }
    }

    private CsgScene.Edit operation() {
        Material material = switch (words.oneOf("operation", OPERATIONS)) {
            case "subtract" -> Material.AIR;
            case "add" -> Material.SOLID;
            default -> Material.DETAIL;
        };
        lineOfOperation.add(words.line());
        Solid solid = shape();
        while (!words.atEnd() && !words.nextIsOneOf(OPERATIONS)) {
            solid = words.oneOf("word", AFTER_SHAPE).equals("move") ? moved(solid) : rotated(solid);
        }
        return new CsgScene.Edit(solid, material);
    }

    private Solid shape() {
        String shape = words.oneOf("shape", SHAPES);
        int line = words.line();
        double[] numbers = words.numbers();
        return words.blaming(line, () -> switch (shape) {
            case "box" -> box(numbers);
            case "prism" -> prism(numbers);
            case "cylinder" -> cylinder(numbers);
            default -> planes(numbers);
        });
    }

    private static Solid box(double[] n) {
        require(n.length == 6, "box takes x, y and z of two opposite corners", n);
        return Solid.box(n[0], n[1], n[2], n[3], n[4], n[5]);
    }

    private static Solid prism(double[] n) {
        require(
                n.length >= 8 && n.length % 2 == 0,
                "prism takes two heights, then x and y of three or more corners",
                n);
        return Solid.prism(n[0], n[1], Arrays.copyOfRange(n, 2, n.length));
    }

    private static Solid cylinder(double[] n) {
        require(n.length == 4, "cylinder takes a count of sides, a radius and two heights", n);
        if (n[0] != Math.rint(n[0])) {
            throw new BadInputException("a cylinder's count of sides must be a whole number");
        }
        return Solid.cylinder((int) n[0], n[1], n[2], n[3]);
    }

    private static Solid planes(double[] n) {
        require(n.length > 0 && n.length % 4 == 0, "planes takes a, b, c and d for each side ax + by + cz <= d", n);
        List<Plane> halfSpaces = new ArrayList<>();
        for (int i = 0; i < n.length; i += 4) {
            double length = new Vector3d(n[i], n[i + 1], n[i + 2]).length();
            halfSpaces.add(new Plane(n[i] / length, n[i + 1] / length, n[i + 2] / length, n[i + 3] / length).flipped());
        }
        return new Solid(halfSpaces);
    }

    private Solid moved(Solid solid) {
        double[] by = numbers(3, "move takes x, y and z");
        return solid.moved(by[0], by[1], by[2]);
    }

    private Solid rotated(Solid solid) {
        Vector3d axis = new Vector3d().setComponent(AXES.indexOf(words.oneOf("axis", AXES)), 1);
        return solid.rotated(axis, numbers(1, "rotate takes an axis and one angle in degrees")[0]);
    }

    private double[] numbers(int count, String usage) {
        int line = words.line();
        double[] numbers = words.numbers();
        return words.blaming(line, () -> require(numbers.length == count, usage, numbers));
    }

    private static double[] require(boolean holds, String usage, double[] numbers) {
        if (!holds) {
            throw new BadInputException(usage + ", but has " + numbers.length + " numbers");
        }
        return numbers;
    }
}
