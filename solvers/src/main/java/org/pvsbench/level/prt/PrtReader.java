package org.pvsbench.level.prt;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.prt.PortalFile.Dialect;
import org.pvsbench.scene.PortalGraph;

/** Reads a portal file of any {@link Dialect}, which it tells from the header. */
public final class PrtReader {
    /** Far above the 64 that compilers allow, and low enough that work on every pair of points stays quick. */
    private static final int MAX_POINTS = 10_000;

    private static final int MAX_LEAVES = 10 * SizeLimits.MAX_CELLS;
    private static final int END_OF_LIST = -1;

    private final PrtTokens tokens;

    private PrtReader(PrtTokens tokens) {
        this.tokens = tokens;
    }

    /** The name {@code file} is for messages. */
    public static PortalFile read(String file, byte[] bytes) {
        PrtTokens tokens = new PrtTokens(file, new String(bytes, StandardCharsets.UTF_8));
        PortalFile content = new PrtReader(tokens).readAnyLayout();
        if (!tokens.atEnd()) {
            throw tokens.unexpected(tokens.next("more"), "the end of the file, after all that its header counts");
        }
        return content;
    }

    private PortalFile readAnyLayout() {
        if (!tokens.atEnd() && Character.isDigit(tokens.peek().charAt(0))) {
            return readHalfLife();
        }
        String expected = "the start of a portal file (PRT1, PRT2, PRT1-AM or a number of cells)";
        String magic = tokens.next(expected);
        return switch (magic) {
            case "PRT1" -> readPrt1();
            case "PRT2" -> readPrt2();
            case "PRT1-AM" -> readPrt1Am();
            default -> throw tokens.unexpected(magic, expected);
        };
    }

    private PortalFile readPrt1() {
        int cells = cellCount();
        int portals = portalCount();
        if (!tokens.nextIsAloneOnItsLine()) {
            return new PortalFile(Dialect.PRT1, readGraph(cells, portals, false), List.of());
        }
        int solidFaces = tokens.count("solid faces", SizeLimits.MAX_PORTALS);
        PortalGraph graph = readGraph(cells, portals, true);
        for (int face = 0; face < solidFaces; face++) {
            int points = pointCount("solid face " + (face + 1) + " of " + solidFaces);
            tokens.index("cell", cells);
            readWinding(points);
        }
        return new PortalFile(Dialect.PRT1_QUAKE3, graph, List.of());
    }

    private PortalFile readPrt2() {
        int leaves = leafCount();
        int cells = cellCount();
        PortalGraph graph = readGraph(cells, portalCount(), false);
        int[] cellOfLeaf = new int[leaves];
        Arrays.fill(cellOfLeaf, -1);
        for (int cell = 0; cell < cells; cell++) {
            String expected = "a leaf of cell " + cell + ", or -1";
            for (int leaf = tokens.integer(expected); leaf != END_OF_LIST; leaf = tokens.integer(expected)) {
                if (cellOfLeaf[tokens.checkIndex("leaf", leaf, leaves)] >= 0) {
                    throw tokens.fault("leaf " + leaf + " is listed twice");
                }
                cellOfLeaf[leaf] = cell;
            }
        }
        List<Integer> owners = Arrays.stream(cellOfLeaf).boxed().toList();
        if (owners.contains(-1)) {
            throw tokens.fault("no cell lists leaf " + owners.indexOf(-1));
        }
        return new PortalFile(Dialect.PRT2, graph, owners);
    }

    private PortalFile readPrt1Am() {
        int cells = cellCount();
        int portals = portalCount();
        int leaves = leafCount();
        PortalGraph graph = readGraph(cells, portals, false);
        List<Integer> cellOfLeaf = new ArrayList<>();
        for (int leaf = 0; leaf < leaves; leaf++) {
            cellOfLeaf.add(tokens.index("cell", cells));
        }
        return new PortalFile(Dialect.PRT1_AM, graph, cellOfLeaf);
    }

    /** Each cell's number of leaves follows the header, unless the compiler's vis has rewritten the file. */
    private PortalFile readHalfLife() {
        int cells = cellCount();
        int portals = portalCount();
        List<Integer> cellOfLeaf = new ArrayList<>();
        if (tokens.nextIsAloneOnItsLine()) {
            for (int cell = 0; cell < cells; cell++) {
                cellOfLeaf.addAll(Collections.nCopies(leafCount(), cell));
                SizeLimits.checkCount(tokens.place(), cellOfLeaf.size(), MAX_LEAVES, "leaves");
            }
        }
        return new PortalFile(Dialect.HALF_LIFE, readGraph(cells, portals, false), cellOfLeaf);
    }

    private PortalGraph readGraph(int cells, int portalCount, boolean hasFlags) {
        List<PortalCleanUp.Listed> portals = new ArrayList<>();
        while (portals.size() < portalCount) {
            int points = pointCount("portal " + (portals.size() + 1) + " of " + portalCount);
            int back = tokens.index("cell", cells);
            int front = tokens.index("cell", cells);
            if (back == front) {
                throw tokens.fault("the portal joins cell " + back + " to itself");
            }
            if (hasFlags) {
                tokens.integer("the portal's flags");
            }
            Winding winding = readWinding(points);
            portals.add(new PortalCleanUp.Listed(back, front, winding, tokens.line()));
        }
        return PortalCleanUp.graphOf(tokens.file(), cells, portals);
    }

    private int pointCount(String polygon) {
        int points = tokens.integer(polygon);
        if (points < 3 || points > MAX_POINTS) {
            throw tokens.fault(polygon + " has " + points + " points, and must have 3 to " + MAX_POINTS);
        }
        return points;
    }

    /** The closing bracket is demanded, since only it shows that the last number of a file is whole. */
    private Winding readWinding(int points) {
        double[] xyz = new double[3 * points];
        for (int i = 0; i < xyz.length; i += 3) {
            tokens.expect("(");
            xyz[i] = tokens.coordinate();
            xyz[i + 1] = tokens.coordinate();
            xyz[i + 2] = tokens.coordinate();
            tokens.expect(")");
        }
        return Winding.of(xyz);
    }

    private int cellCount() {
        int cells = tokens.count("cells", SizeLimits.MAX_CELLS);
        if (cells == 0) {
            throw tokens.fault(
                    "the file has no cells: it is only meant to be drawn by an editor, or its level has no inside");
        }
        return cells;
    }

    private int portalCount() {
        return tokens.count("portals", SizeLimits.MAX_PORTALS);
    }

    private int leafCount() {
        return tokens.count("leaves", MAX_LEAVES);
    }
}
