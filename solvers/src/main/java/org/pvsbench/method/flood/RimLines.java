package org.pvsbench.method.flood;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.lines.PortalWalk;

/**
 * Settles most of a row's rim by casting lines at it, and hands out only the exits that no line has passed.
 *
 * <p>A line shows that a cell is visible far sooner than a search does. It is a true line of sight, whose cells the
 * search would have found too, so the lines change the time and not the answer.
 *
 * <p>Every exit first gets one line. Those that stay shut wait, since their cell is often found through another exit
 * meanwhile. If it is not, and the exit has a {@link Trail}, it gets more lines.
 */
final class RimLines {
    private static final int FIRST_LINES = 1;
    private static final int FURTHER_LINES = 8;
    private static final int LINES_ALONG_CHAIN = 8;

    /** A pair that few lines join is mostly joined by lines near the corners of its portals, so most go there. */
    private static final double SHARE_NEAR_CORNERS = 0.8;

    private final FlatExits exits;
    private final Viewpoint viewpoint;
    private final Trail trail;
    private final PortalWalk walk;
    private final ExitQueue waiting;
    private final Window wholeSource = new Window();
    private final Window wholeTarget = new Window();
    private final Vector3d onTarget = new Vector3d();
    private final Vector3d way = new Vector3d();

    RimLines(FlatExits exits, Viewpoint viewpoint, Trail trail) {
        this.exits = exits;
        this.viewpoint = viewpoint;
        this.trail = trail;
        walk = new PortalWalk(exits.forLines());
        waiting = new ExitQueue(exits.count());
    }

    /** The next exit of the rim that needs a search, with its trail traced, or -1. */
    int nextGoal() {
        while (true) {
            for (int exit; (exit = viewpoint.nextRimExit()) >= 0; ) {
                if (viewpoint.mayPass(exit) && !passes(exit, FIRST_LINES)) {
                    waiting.add(exit);
                }
            }
            int exit = viewpoint.nextUnseen(waiting);
            if (exit < 0 || (trail.traceBackFrom(exit) && !passes(exit, FURTHER_LINES))) {
                return exit;
            }
        }
    }

    /** A search has found a cell by this chain. Its windows show where a line lies, and later rows gain by that. */
    void castAlong(Link chain) {
        int line = 0;
        while (line < LINES_ALONG_CHAIN && !cast(chain.source, chain.pass, chain.exit)) {
            line++;
        }
    }

    /** Casts lines from the viewpoint's exits through this one until one is clear, and returns whether any was. */
    private boolean passes(int exit, int lines) {
        int firstSource = exits.firstExit[viewpoint.cell()];
        int sources = exits.firstExit[viewpoint.cell() + 1] - firstSource;
        exits.load(exit, wholeTarget);
        for (int line = 0; line < lines && sources > 0; line++) {
            exits.load(firstSource + viewpoint.random().nextInt(sources), wholeSource);
            if (cast(wholeSource, wholeTarget, exit)) {
                return true;
            }
        }
        return false;
    }

    /** Casts one line back from the target, which is part of the exit. If it is clear, all its cells are seen. */
    private boolean cast(Window source, Window target, int exit) {
        choosePoint(target, onTarget);
        choosePoint(source, way).sub(onTarget);
        if (!walkThrough(exits.reverse[exit]) || !walkMeets(viewpoint.cell())) {
            return false;
        }
        int[] cells = cellsWalked(new int[0]);
        way.negate();
        walkThrough(exit);
        viewpoint.seeLine(cellsWalked(cells));
        return true;
    }

    private boolean walkThrough(int exit) {
        return walk.through(
                        exits.from(exit), exits.portal[exit], onTarget.x, onTarget.y, onTarget.z, way.x, way.y, way.z)
                > 0;
    }

    private boolean walkMeets(int cell) {
        int step = walk.count();
        while (step > 0 && walk.cell(step) != cell) {
            step--;
        }
        return step > 0;
    }

    /** The given cells, and then those of the last walk. */
    private int[] cellsWalked(int[] before) {
        int[] cells = Arrays.copyOf(before, before.length + walk.count() + 1);
        for (int step = 0; step <= walk.count(); step++) {
            cells[before.length + step] = walk.cell(step);
        }
        return cells;
    }

    /** A point of the window in the level's own units: from a corner along an edge, and then towards the middle. */
    private Vector3d choosePoint(Window window, Vector3d point) {
        SplittableRandom random = viewpoint.random();
        int corners = window.length / 3;
        int corner = random.nextInt(corners);
        int neighbour = (corner + (random.nextBoolean() ? 1 : corners - 1)) % corners;
        double along = random.nextDouble();
        double inwards = random.nextDouble();
        if (random.nextDouble() < SHARE_NEAR_CORNERS) {
            along = 0.1 * along * along;
            inwards = 0.002 + 0.05 * inwards * inwards;
        }
        point.zero();
        for (int each = 0; each < corners; each++) {
            double onEdge = each == corner ? 1 - along : each == neighbour ? along : 0;
            double weight = (1 - inwards) * onEdge + inwards / corners;
            int at = 3 * each;
            point.add(weight * window.xyz[at], weight * window.xyz[at + 1], weight * window.xyz[at + 2]);
        }
        return point.mul(exits.unit);
    }
}
