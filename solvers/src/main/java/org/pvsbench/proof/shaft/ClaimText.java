package org.pvsbench.proof.shaft;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.pvsbench.io.BadInputException;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.ShaftStep;
import org.pvsbench.proof.checker.ShaftStep.Blocked;
import org.pvsbench.proof.checker.ShaftStep.Chord;
import org.pvsbench.proof.checker.ShaftStep.Divided;
import org.pvsbench.proof.checker.ShaftStep.Division;
import org.pvsbench.proof.checker.ShaftStep.Empty;
import org.pvsbench.proof.checker.ShaftStep.Faces;
import org.pvsbench.proof.checker.ShaftStep.Sides;

/** A claim as one line of words and numbers, as docs/mesh-proofs.md describes it. */
final class ClaimText {
    /** Far deeper than the search goes, and shallow enough for the checker's stack. */
    private static final int MOST_DEPTH = 400;

    private final StringTokenizer words;

    private ClaimText(String line) {
        words = new StringTokenizer(line);
    }

    static String format(HiddenClaim claim) {
        StringBuilder line = new StringBuilder("cell ").append(claim.viewer()).append(" hides");
        append(claim.triangles(), line);
        append(claim.proof(), line);
        return line.toString();
    }

    private static void append(ShaftStep step, StringBuilder line) {
        if (step instanceof Blocked blocked) {
            append(blocked.patch(), line.append(" patch"));
        } else if (step instanceof Divided divided) {
            if (divided.division() instanceof Chord chord) {
                line.append(chord.cutsSource() ? " source " : " target ");
                line.append(chord.from()).append(' ').append(chord.to());
            } else {
                line.append(divided.division() instanceof Sides ? " sides " : " faces ");
                line.append(divided.parts().size());
            }
            divided.parts().forEach(part -> append(part, line));
        } else {
            line.append(" empty");
        }
    }

    private static void append(List<Integer> triangles, StringBuilder line) {
        line.append(' ').append(triangles.size());
        triangles.forEach(triangle -> line.append(' ').append(triangle.intValue()));
    }

    static HiddenClaim parse(String line) {
        ClaimText text = new ClaimText(line);
        text.expect("cell");
        int viewer = text.number();
        text.expect("hides");
        HiddenClaim claim = new HiddenClaim(viewer, text.triangles(), text.step(0));
        if (text.words.hasMoreTokens()) {
            throw new BadInputException("more follows the end of its proof");
        }
        return claim;
    }

    private ShaftStep step(int depth) {
        if (depth > MOST_DEPTH) {
            throw new BadInputException("its steps are nested more than " + MOST_DEPTH + " deep");
        }
        String word = word();
        return switch (word) {
            case "empty" -> new Empty();
            case "patch" -> new Blocked(triangles());
            case "sides" -> divided(new Sides(), number(), depth);
            case "faces" -> divided(new Faces(), number(), depth);
            case "source", "target" -> divided(new Chord(word.equals("source"), number(), number()), 2, depth);
            default -> throw new BadInputException("a step is due where it has '" + word + "'");
        };
    }

    private ShaftStep divided(Division division, int count, int depth) {
        List<ShaftStep> parts = new ArrayList<>();
        while (parts.size() < count) {
            parts.add(step(depth + 1));
        }
        return new Divided(division, parts);
    }

    private List<Integer> triangles() {
        List<Integer> triangles = new ArrayList<>();
        for (int count = number(); triangles.size() < count; ) {
            triangles.add(number());
        }
        return triangles;
    }

    private void expect(String expected) {
        if (!word().equals(expected)) {
            throw new BadInputException("it lacks the word '" + expected + "'");
        }
    }

    private int number() {
        String word = word();
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new BadInputException("a whole number is due where it has '" + word + "'", e);
        }
    }

    private String word() {
        if (!words.hasMoreTokens()) {
            throw new BadInputException("it ends before its proof does");
        }
        return words.nextToken();
    }
}
