package org.pvsbench.level.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.Scene;

/** Writes a scene's portals in the layout that a game's vis compiler reads. Cell numbers are kept. */
public final class PrtWriter {
    /** The most points that the compilers take in one polygon. */
    private static final int MOST_POINTS = 64;

    private final Scene scene;

    private PrtWriter(Scene scene) {
        this.scene = scene;
    }

    /** The game of the scene's {@code .bsp}; Quake if it has none, since most tools read that layout. */
    public static Game gameOf(Scene scene) {
        return sourceOf(scene).map(source -> source.level().game()).orElse(Game.QUAKE);
    }

    /** If the scene has a {@code .bsp} of that game's family, the file fits it; if not, each cell is a leaf or cluster. */
    public static void write(Scene scene, Game game, Path file) throws IOException {
        Optional<PvsBits> bits = sourceOf(scene)
                .filter(source -> source.level().game().numbersClusters() == game.numbersClusters())
                .map(PvsBits::new)
                .filter(ofFile -> !ofFile.areTheCells());
        WholeFile.writeText(
                file, bits.isEmpty() ? ofCells(scene, game) : new PrtWriter(scene).withLeaves(game, bits.get()));
    }

    /** For a {@code .bsp} whose leaves or clusters are the scene's cells. */
    static String ofCells(Scene scene, Game game) {
        PrtWriter writer = new PrtWriter(scene);
        return switch (game) {
            case QUAKE, QUAKE2 -> writer.plain();
            case HALF_LIFE -> writer.halfLife(Collections.nCopies(scene.cellCount(), 1));
            case QUAKE3 -> writer.quake3();
        };
    }

    private static Optional<BspSource> sourceOf(Scene scene) {
        return scene.sourceFile().filter(BspSource.class::isInstance).map(BspSource.class::cast);
    }

    private String withLeaves(Game game, PvsBits bits) {
        if (game.numbersClusters() || !bits.withoutCell().isEmpty()) {
            throw misfit(
                    game,
                    "its cells are not made of the file's " + (game.numbersClusters() ? "clusters" : "leaves")
                            + " when it is read with these options");
        }
        List<List<Integer>> leavesOfCell =
                IntStream.range(0, scene.cellCount()).mapToObj(bits::ofCell).toList();
        if (game == Game.QUAKE) {
            return withLeafLists(bits.count(), leavesOfCell);
        }
        if (!leavesOfCell.stream()
                .flatMap(List::stream)
                .toList()
                .equals(IntStream.range(0, bits.count()).boxed().toList())) {
            throw misfit(game, "its cells do not take the leaves in order");
        }
        return halfLife(leavesOfCell.stream().map(List::size).toList());
    }

    private BadInputException misfit(Game game, String cause) {
        return new BadInputException(scene.name() + ": no " + game.title() + " .prt can fit the level's .bsp, since "
                + cause + "; export to a .bsp for a pair of files that do fit");
    }

    private String plain() {
        List<String> portals = portalLines("");
        return lines(List.of("PRT1", scene.cellCount(), portals.size())) + lines(portals);
    }

    private String withLeafLists(int leafCount, List<List<Integer>> leavesOfCell) {
        List<String> portals = portalLines("");
        StringBuilder lists = new StringBuilder();
        for (List<Integer> leaves : leavesOfCell) {
            leaves.forEach(leaf -> lists.append(leaf).append(' '));
            lists.append("-1\n");
        }
        return lines(List.of("PRT2", leafCount, scene.cellCount(), portals.size())) + lines(portals) + lists;
    }

    private String halfLife(List<Integer> leafCounts) {
        List<String> portals = portalLines("");
        return lines(List.of(scene.cellCount(), portals.size())) + lines(leafCounts) + lines(portals);
    }

    /** Portals carry flags, here none. Walls follow, clockwise from inside: q3map2 merges cells only where they allow. */
    private String quake3() {
        List<String> portals = portalLines(" 0");
        List<String> walls = new ArrayList<>();
        List<Cell> cells = scene.geometry().map(Geometry::cells).orElse(List.of());
        for (int cell = 0; cell < cells.size(); cell++) {
            for (Winding wall : cells.get(cell).walls()) {
                addPolygon(String.valueOf(cell), wall.reversed(), walls);
            }
        }
        return lines(List.of("PRT1", scene.cellCount(), portals.size(), walls.size())) + lines(portals) + lines(walls);
    }

    private List<String> portalLines(String flags) {
        List<String> lines = new ArrayList<>();
        for (Portal portal : scene.graph().portals()) {
            addPolygon(portal.back() + " " + portal.front() + flags, portal.winding(), lines);
        }
        return lines;
    }

    /** A polygon with too many points becomes a fan of several. */
    private static void addPolygon(String numbers, Winding polygon, List<String> lines) {
        List<Vector3d> points = polygon.points();
        for (int first = 1; first < points.size() - 1; first += MOST_POINTS - 2) {
            List<Vector3d> piece = new ArrayList<>(points.subList(0, 1));
            piece.addAll(points.subList(first, Math.min(points.size(), first + MOST_POINTS - 1)));
            Collections.rotate(piece, -startOfLargestCorner(piece));
            StringBuilder line = new StringBuilder(piece.size() + " " + numbers + " ");
            piece.forEach(point -> line.append('(').append(Decimals.of(point)).append(" ) "));
            lines.add(line.toString());
        }
    }

    /** Compilers take a polygon's plane from its first three points, so these should be far from one line. */
    private static int startOfLargestCorner(List<Vector3d> points) {
        int best = 0;
        double largest = 0;
        for (int i = 0; i < points.size(); i++) {
            double area = Winding.of(List.of(
                            points.get(i), points.get((i + 1) % points.size()), points.get((i + 2) % points.size())))
                    .area();
            if (area > largest) {
                largest = area;
                best = i;
            }
        }
        return best;
    }

    private static String lines(List<?> items) {
        StringBuilder text = new StringBuilder();
        items.forEach(item -> text.append(item).append('\n'));
        return text.toString();
    }
}
