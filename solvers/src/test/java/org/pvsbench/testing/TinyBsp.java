package org.pvsbench.testing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.RunLength;

/**
 * Writes a tree of axis-aligned cuts as a BSP file, sealed in a box 128 wide and high. Its one face, listed by its last
 * leaf, is the first 128 units of floor; Quake 3 also has an arched patch there. It spells out each layout by itself, so
 * that it shares no mistake with the readers.
 */
public final class TinyBsp {
    public static final List<String> FORMATS =
            List.of("BSP29", "2PSB", "BSP2", "BSP30", "IBSP38", "QBSP", "IBSP46", "IBSP47");
    public static final int WATER = -3;
    public static final int SKY = -6;

    private static final double[][] FLOOR = {{0, 0, 0}, {0, 128, 0}, {128, 128, 0}, {128, 0, 0}};

    private final String format;
    private final int quake;
    private final int width;
    private final Map<String, Bytes> lumps = new HashMap<>();
    private final List<byte[]> nodes = new ArrayList<>();
    private final List<Placed> leaves = new ArrayList<>();

    public sealed interface Tree {}

    /** The front is the side of greater coordinates. */
    public record Fork(int axis, int at, Tree front, Tree back) implements Tree {}

    /** The contents are Quake's. */
    public record Room(int cluster, int contents) implements Tree {
        public static final Room SOLID = new Room(-1, -2);

        public static Room air(int cluster) {
            return new Room(cluster, -1);
        }
    }

    private record Placed(Room room, List<Integer> box) {}

    /** The rows are by cluster, such as {@code 110}; there may be none. */
    public TinyBsp(String format, Tree inside, int length, List<String> rows) {
        this.format = format;
        quake = format.startsWith("IBSP4") ? 3 : List.of("IBSP38", "QBSP").contains(format) ? 2 : 1;
        width = List.of("BSP29", "BSP30", "IBSP38").contains(format) ? 2 : 4;
        Tree sealed = inside;
        for (int axis = 0; axis < 3; axis++) {
            sealed = new Fork(axis, axis == 0 ? length : 128, Room.SOLID, new Fork(axis, 0, sealed, Room.SOLID));
        }
        lump("entities").text("{\n\"classname\" \"worldspawn\"\n}\n", 32);
        plane(2, 0);
        leaves.add(new Placed(Room.SOLID, List.of(0, 0, 0, 0, 0, 0)));
        add(sealed, List.of(-8, -8, -8, length + 8, 136, 136));
        nodes.forEach(lump("nodes")::bytes);
        writeLeaves(writeRows(rows));
        writeFaces();
        writeModel(length);
    }

    /** A lump that a test may add to, or replace through {@link #with}. */
    public Bytes lump(String name) {
        return lumps.computeIfAbsent(name, missing -> new Bytes());
    }

    public TinyBsp with(String name, Bytes content) {
        lumps.put(name, content);
        return this;
    }

    public byte[] bytes() {
        Bytes file = switch (format) {
            case "BSP29", "BSP30" -> new Bytes().ints(Integer.parseInt(format.substring(3)));
            case "2PSB", "BSP2" -> new Bytes().text(format, 4);
            case "QBSP" -> new Bytes().text(format, 4).ints(38);
            default -> new Bytes().text(format, 4).ints(Integer.parseInt(format.substring(4)));
        };
        List<String> order = List.of(
                switch (quake) {
                    case 1 ->
                        "entities planes - vertices vis nodes texinfo faces - - leaves marks edges surfedges models"
                                .split(" ");
                    case 2 ->
                        "entities planes vertices vis nodes texinfo faces - leaves marks - edges surfedges models - - - - -"
                                .split(" ");
                    default ->
                        "entities shaders planes nodes leaves marks - models - - vertices indices - faces - - vis"
                                .split(" ");
                });
        int start = file.size() + 8 * order.size();
        Bytes body = new Bytes();
        for (String name : order) {
            file.ints(start + body.size(), lump(name).size());
            body.bytes(lump(name).toArray());
        }
        return file.bytes(body.toArray()).toArray();
    }

    private int add(Tree tree, List<Integer> box) {
        if (tree instanceof Room room) {
            if (quake == 1 && room.equals(Room.SOLID)) {
                return -1;
            }
            leaves.add(new Placed(room, box));
            return -leaves.size();
        }
        Fork fork = (Fork) tree;
        int index = nodes.size();
        nodes.add(new byte[0]);
        Bytes node = new Bytes().ints(plane(fork.axis(), fork.at()));
        int front = add(fork.front(), withSide(box, fork.axis(), fork.at()));
        int back = add(fork.back(), withSide(box, 3 + fork.axis(), fork.at()));
        box(node.integers(quake == 1 ? width : 4, front, back), box).zeros(quake == 3 ? 0 : 2 * width);
        nodes.set(index, node.toArray());
        return index;
    }

    private int plane(int axis, int at) {
        double[] normal = new double[3];
        normal[axis] = 1;
        return lump("planes")
                                .floats(normal)
                                .floats(at)
                                .zeros(quake == 3 ? 0 : 4)
                                .size()
                        / (quake == 3 ? 16 : 20)
                - 1;
    }

    /** Returns where each cluster's row starts. */
    private List<Integer> writeRows(List<String> rows) {
        List<Integer> offsets = new ArrayList<>();
        Bytes coded = new Bytes();
        int bitCount = quake == 1 ? leaves.size() - 1 : rows.size();
        for (String row : rows) {
            BitSet bits = new BitSet();
            for (int bit = 0; bit < bitCount; bit++) {
                bits.set(bit, row.charAt(quake == 1 ? leaves.get(bit + 1).room().cluster() : bit) == '1');
            }
            offsets.add(coded.size() + (quake == 2 ? 4 + 8 * rows.size() : 0));
            coded.bytes(
                    quake == 3
                            ? new Bytes().ints((int) bits.toLongArray()[0], 0).toArray()
                            : RunLength.encode(Row.of(bits), bitCount));
        }
        if (quake == 2 && !rows.isEmpty()) {
            lump("vis").ints(rows.size());
            offsets.forEach(offset -> lump("vis").ints(offset, offset));
        } else if (quake == 3 && !rows.isEmpty()) {
            lump("vis").ints(rows.size(), 8);
        }
        lump("vis").bytes(coded.toArray());
        return offsets;
    }

    private void writeLeaves(List<Integer> rowOffsets) {
        Bytes out = lump("leaves");
        int last = leaves.size() - 1;
        while (leaves.get(last).room().equals(Room.SOLID)) {
            last--;
        }
        for (int i = 0; i < leaves.size(); i++) {
            Room room = leaves.get(i).room();
            switch (quake) {
                case 1 ->
                    out.ints(room.contents(), i == 0 || rowOffsets.isEmpty() ? -1 : rowOffsets.get(room.cluster()));
                case 2 ->
                    out.ints(Map.of(-2, 0x1, WATER, 0x20).getOrDefault(room.contents(), 0))
                            .integers(width, room.cluster(), 0);
                default -> out.ints(i == 0 ? 0 : room.cluster(), 0);
            }
            int faceCount = i != last ? 0 : quake == 3 ? 2 : 1;
            box(out, leaves.get(i).box()).integers(width, 0, faceCount).zeros(quake == 1 ? 4 : 2 * width);
        }
        lump("marks").integers(width, 0).integers(width, quake == 3 ? 1 : 0);
    }

    private void writeFaces() {
        for (double[] corner : FLOOR) {
            lump("vertices").floats(corner).zeros(quake == 3 ? 32 : 0);
        }
        if (quake < 3) {
            lump("edges").integers(width, 0, 0, 0, 1, 1, 2, 3, 2, 0, 3);
            lump("surfedges").ints(1, 2, -3, -4);
            lump("texinfo").zeros(quake == 1 ? 40 : 76);
            lump("faces").integers(width, 0, 0).ints(0).integers(width, 4, 0).zeros(8);
            return;
        }
        for (int i = 0; i < 9; i++) {
            lump("vertices")
                    .floats(64.0 * (i % 3), 64 * Math.floor(i / 3.0), i % 3 == 1 ? 64 : 0)
                    .zeros(32);
        }
        lump("shaders").text("floor", 72);
        lump("indices").ints(0, 1, 2, 0, 2, 3);
        lump("faces")
                .ints(0, -1, 1, 0, 4, 0, 6)
                .zeros(76)
                .ints(0, -1, 2, 4, 9, 0, 0)
                .zeros(68)
                .ints(3, 3);
    }

    private void writeModel(int length) {
        Bytes model = lump("models").floats(0, 0, 0, length, 128, 128);
        switch (quake) {
            case 1 -> model.zeros(28).ints(leaves.size() - 1, 0, 1);
            case 2 -> model.zeros(16).ints(0, 1);
            default -> model.ints(0, 2, 0, 0);
        }
    }

    private Bytes box(Bytes out, List<Integer> box) {
        if (format.equals("BSP2") || format.equals("QBSP")) {
            return out.floats(box.stream().mapToDouble(side -> side).toArray());
        }
        return out.integers(
                quake == 3 ? 4 : 2, box.stream().mapToInt(side -> side).toArray());
    }

    private static List<Integer> withSide(List<Integer> box, int side, int at) {
        List<Integer> cut = new ArrayList<>(box);
        cut.set(side, at);
        return cut;
    }
}
