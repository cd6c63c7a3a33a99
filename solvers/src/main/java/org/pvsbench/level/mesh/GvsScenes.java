package org.pvsbench.level.mesh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.scene.ViewCell;

/**
 * Reads the {@code scenes.txt} of GVS++ (Koch and Wimmer 2021). A scene is a line {@code NAME path.obj}, and then three
 * lines for each view cell: its position, its size, and its turn in degrees about x and then y.
 */
final class GvsScenes {
    /** After the file's name, this stands for GVS++'s setting that a position is a cell's centre. */
    private static final String CENTER = "center";

    private record Entry(String name, String meshName, List<Vector3d> rows) {}

    private GvsScenes() {}

    /** Whether the present line opens a scene. */
    static boolean isHeading(TextLines lines) {
        return lines.peekRest().matches("(?i)\\S+\\s+.*\\.obj");
    }

    /**
     * Reads on from a heading.
     *
     * @param choices a scene's name, {@link #CENTER}, both or neither
     */
    static List<ViewCell> read(String file, TextLines lines, String meshName, List<String> choices) throws IOException {
        List<Entry> entries = new ArrayList<>();
        do {
            if (lines.hasWord() && isHeading(lines)) {
                entries.add(new Entry(lines.word(), MeshFiles.stemOf(lines.rest()), new ArrayList<>()));
            } else if (lines.hasWord()) {
                readRow(lines, entries.get(entries.size() - 1).rows());
            }
        } while (lines.advance());
        List<String> names =
                choices.stream().filter(choice -> !choice.equals(CENTER)).toList();
        return cells(file, choose(file, entries, meshName, names), choices.contains(CENTER));
    }

    /** GVS++ takes no notice of a turn about z, and its manual leaves that number out. */
    private static void readRow(TextLines lines, List<Vector3d> rows) {
        boolean isTurn = rows.size() % 3 == 2;
        rows.add(new Vector3d(
                lines.coordinate(), lines.coordinate(), isTurn && !lines.hasWord() ? 0 : lines.coordinate()));
        if (lines.hasWord()) {
            throw lines.fault("a line of a view cell has three numbers");
        }
    }

    private static Entry choose(String file, List<Entry> entries, String meshName, List<String> names) {
        List<Entry> chosen = entries.stream()
                .filter(entry -> names.isEmpty()
                        ? entries.size() == 1 || entry.meshName().equalsIgnoreCase(meshName)
                        : names.equals(List.of(entry.name())))
                .toList();
        if (chosen.size() != 1) {
            throw new BadInputException(file + ": has the scenes "
                    + entries.stream()
                            .map(entry -> TextLines.quoted(entry.name()))
                            .collect(Collectors.joining(", "))
                    + "; choose one as " + file + ":NAME");
        }
        return chosen.get(0);
    }

    private static List<ViewCell> cells(String file, Entry entry, boolean areCentered) {
        List<Vector3d> rows = entry.rows();
        if (rows.isEmpty() || rows.size() % 3 != 0) {
            throw new BadInputException(file + ": the scene " + TextLines.quoted(entry.name()) + " has " + rows.size()
                    + " lines of numbers, and needs three for each view cell");
        }
        SizeLimits.checkCellCount(file, rows.size() / 3);
        List<ViewCell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row += 3) {
            Vector3d size = rows.get(row + 1);
            Matrix3d rotation = CellShapes.rotation(rows.get(row + 2).x, rows.get(row + 2).y, 0);
            Vector3d toCorner = rotation.transform(new Vector3d(size).mul(areCentered ? -0.5 : 0));
            cells.add(CellShapes.turned(toCorner.add(rows.get(row)), size, rotation));
        }
        return cells;
    }
}
