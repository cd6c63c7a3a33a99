package org.pvsbench.level.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.level.map.Entity.BrushSide;
import org.pvsbench.level.map.Entity.Shape;

/** Reads the entities of a {@code .map}. The dialect is told side by side, since editors mix them in one file. */
final class MapParser {
    private final MapTokens tokens;

    private MapParser(MapTokens tokens) {
        this.tokens = tokens;
    }

    static List<Entity> parse(MapTokens tokens) {
        return new MapParser(tokens).entities();
    }

    private List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        while (!tokens.atEnd()) {
            if (tokens.nextStartsWith('V') && tokens.word().equals("Version")) {
                throw tokens.error("this is a Doom 3 or Quake 4 source, which is not read");
            }
            refuseDirective();
            tokens.expect('{');
            entities.add(entity());
        }
        return entities;
    }

    private Entity entity() {
        Entity.SourceLine place = tokens.place();
        Map<String, String> keys = new HashMap<>();
        List<Shape> brushes = new ArrayList<>();
        int patches = 0;
        while (!tokens.take('}')) {
            refuseDirective();
            if (tokens.nextStartsWith('"')) {
                keys.put(tokens.word().strip().toLowerCase(Locale.ROOT), value());
            } else if (!tokens.take('{')) {
                throw tokens.unexpected("a quoted key, '{' or '}'");
            } else if (tokens.nextStartsWith('(') || tokens.nextStartsWith('}')) {
                brushes.add(brush());
            } else {
                patches += namedPrimitive(brushes);
            }
        }
        return new Entity(place, keys, brushes, patches);
    }

    private void refuseDirective() {
        if (tokens.nextStartsWith('$')) {
            String directive = tokens.word();
            throw GameRules.notFollowed(tokens.place(), MapTokens.shown(directive));
        }
    }

    private String value() {
        if (!tokens.nextStartsWith('"')) {
            throw tokens.unexpected("a quoted value");
        }
        return tokens.word();
    }

    /** Returns how many patches it was. */
    private int namedPrimitive(List<Shape> brushes) {
        if (tokens.nextStartsWith('"')) {
            throw tokens.unexpected("a brush (is a '}' missing above?)");
        }
        String kind = tokens.word();
        boolean isPatch = kind.startsWith("patchDef");
        if (!isPatch && !kind.equals("brushDef")) {
            throw tokens.error("only brushes, brushDef and patches are read, not '" + kind + "'");
        }
        tokens.expect('{');
        if (isPatch) {
            tokens.word();
            while (!tokens.take('}')) {
                tokens.word();
            }
        } else {
            brushes.add(brush());
        }
        tokens.expect('}');
        return isPatch ? 1 : 0;
    }

    private Shape brush() {
        Entity.SourceLine place = tokens.place();
        List<BrushSide> sides = new ArrayList<>();
        while (!tokens.take('}')) {
            if (!tokens.nextStartsWith('(')) {
                throw tokens.unexpected("'(' or '}'");
            }
            sides.add(side());
        }
        return new Shape(place, sides);
    }

    private BrushSide side() {
        List<Vector3dc> points = List.of(point(), point(), point());
        Entity.SourceLine place = tokens.place();
        String texture = textureAndAlignment().toLowerCase(Locale.ROOT).replace('\\', '/');
        int[] flags = new int[3];
        int count = 0;
        while (count < flags.length
                && tokens.lineHasMore()
                && !tokens.nextStartsWith('(')
                && !tokens.nextStartsWith('}')) {
            flags[count++] = (int) (long) tokens.number();
        }
        // A single number is Hexen II's, and says nothing of contents.
        return new BrushSide(
                place,
                points,
                texture,
                count <= 1 ? Optional.empty() : Optional.of(new Entity.Flags(flags[0], flags[1])));
    }

    private String textureAndAlignment() {
        String texture = tokens.nameOnThisLine();
        if (texture.equals("(")) {
            skipGroup('(', 3, ')');
            skipGroup('(', 3, ')');
            tokens.expect(')');
            return tokens.word();
        }
        boolean valve220 = tokens.nextStartsWith('[');
        if (valve220) {
            skipGroup('[', 4, ']');
            skipGroup('[', 4, ']');
        }
        skipNumbers(valve220 ? 3 : 5);
        return texture;
    }

    private Vector3dc point() {
        tokens.expect('(');
        Vector3d point = new Vector3d(tokens.number(), tokens.number(), tokens.number());
        tokens.expect(')');
        return point;
    }

    private void skipGroup(char open, int numbers, char close) {
        tokens.expect(open);
        skipNumbers(numbers);
        tokens.expect(close);
    }

    private void skipNumbers(int count) {
        for (int i = 0; i < count; i++) {
            tokens.number();
        }
    }
}
