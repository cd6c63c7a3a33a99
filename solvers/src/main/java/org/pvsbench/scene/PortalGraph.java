package org.pvsbench.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.io.BadInputException;

/**
 * Cells, numbered from 0, and the portals between them, each listed once.
 *
 * <p>Two cells see each other when a chain of portals joins them, and one straight line meets the plane of each portal
 * in the chain's order, going forward at an angle whose sine is at least {@link Tolerances#GRAZING}, and inside every
 * edge by at least {@link #clearance(int, int) that edge's clearance}.
 */
public final class PortalGraph {
    /** Of the largest coordinate, the least share that δ may be: 4,096 roundings of a double. */
    private static final double FINEST_CLEARANCE = 0x1p-40;

    private final List<Portal> portals;
    private final int[][] portalsOfCell;

    private final double unit;
    private final double clearance;
    private final double reach;
    private volatile double @Nullable [][] edgeClearances;

    /** With the unit and the clearance that suit the size of the portals. */
    public PortalGraph(int cellCount, List<Portal> portals) {
        this(cellCount, portals, Tolerances.unitOf(openingsOf(portals)));
    }

    /** With the usual clearance for that unit. */
    public PortalGraph(int cellCount, List<Portal> portals, double unit) {
        this(cellCount, portals, unit, Tolerances.CLEARANCE * unit);
    }

    private PortalGraph(int cellCount, List<Portal> portals, double unit, double clearance) {
        this.unit = unit;
        this.clearance = clearance;
        this.portals = List.copyOf(portals);
        int[] degrees = new int[cellCount];
        double farthest = 0;
        for (Portal portal : portals) {
            farthest = Math.max(farthest, portal.winding().reach());
            if (portal.back() == portal.front()) {
                throw new IllegalArgumentException("a portal joins cell " + portal.back() + " to itself");
            }
            degrees[portal.back()]++;
            degrees[portal.front()]++;
        }
        reach = farthest;
        portalsOfCell = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        for (int index = portals.size() - 1; index >= 0; index--) {
            Portal portal = this.portals.get(index);
            portalsOfCell[portal.back()][--degrees[portal.back()]] = index;
            portalsOfCell[portal.front()][--degrees[portal.front()]] = index;
        }
    }

    /** The box round all that joins each two cells, so that cutting a portal into pieces does not change the scale. */
    public static List<Box> openingsOf(List<Portal> portals) {
        return Clearances.byCells(portals).stream()
                .map(pieces -> pieces.stream()
                        .map(index -> portals.get(index).winding().bounds())
                        .reduce(Box.EMPTY, Box::union))
                .toList();
    }

    /** The same level with another δ, which must not be lost in the rounding of its coordinates. */
    public PortalGraph withClearance(double other) {
        double finest = FINEST_CLEARANCE * reach();
        if (!(other > finest && Double.isFinite(other))) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "the clearance must be more than %.2g, or the rounding of this level's coordinates would decide what is seen",
                    finest));
        }
        return new PortalGraph(cellCount(), portals, unit, other);
    }

    /** Other cells and portals of the same level, so with its unit and its δ. */
    public PortalGraph withPortals(int cellCount, List<Portal> others) {
        return new PortalGraph(cellCount, others, unit, clearance);
    }

    /** Every length multiplied by a power of two, which rounds nothing and changes no answer. */
    public PortalGraph scaled(double factor) {
        return factor == 1
                ? this
                : new PortalGraph(
                        cellCount(),
                        portals.stream().map(portal -> portal.scaled(factor)).toList(),
                        unit * factor,
                        clearance * factor);
    }

    /** The length of the level's {@link Tolerances working unit}: 1 on Quake's scale. */
    public double unit() {
        return unit;
    }

    /** δ, the most that a line must stay inside any edge: 0.01 working units, unless the user has set it. */
    public double clearance() {
        return clearance;
    }

    /**
     * How far a line must stay inside the edge that runs from that corner of the portal to the next. It is δ, or a
     * quarter of the portal's width if that is less, so no portal is closed by being narrow. It is 0 on a <i>seam</i>,
     * where another portal between the same two cells adjoins, so cutting a portal into pieces loses no line.
     */
    public double clearance(int portal, int corner) {
        double[][] known = edgeClearances;
        if (known == null) {
            known = Clearances.of(portals, clearance);
            edgeClearances = known;
        }
        return known[portal][corner];
    }

    public boolean isSeam(int portal, int corner) {
        return clearance(portal, corner) == 0;
    }

    /**
     * The unit of the tolerances that must stay below δ: the greatest power of two in which δ is 0.01 or more. It
     * differs from {@link #unit()} only where the user has set δ.
     */
    public double sightUnit() {
        return Math.scalb(1.0, Math.getExponent(clearance / Tolerances.CLEARANCE));
    }

    /** The largest size of any portal's coordinate. */
    public double reach() {
        return reach;
    }

    public int cellCount() {
        return portalsOfCell.length;
    }

    public List<Portal> portals() {
        return portals;
    }

    /** Indices into {@link #portals()}, in rising order. */
    public int[] portalsOf(int cell) {
        return portalsOfCell[cell].clone();
    }
}
