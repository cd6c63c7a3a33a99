package org.pvsbench.method.guided;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.geometry.Line;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.scene.Witness;

/**
 * A run of lines that one thread aims with one stream of random numbers. A <i>fresh</i> line joins two portals of one
 * cell. A <i>rim</i> line swings a known line towards a portal beside it, whose far cell is not known to be seen.
 */
final class Bundle {
    /** The sight units by which a walk starts short of its first portal, so that it starts inside a cell. */
    private static final double STEP_BACK = 1e-4;

    private final Targets targets;
    private final WitnessedPairs known;
    private final PortalWalk walk;
    private final SplittableRandom random;
    private final Swing swing;
    private final List<Witness> finds = new ArrayList<>();
    private long line;
    private long endLine;

    Bundle(Targets targets, WitnessedPairs known, PortalWalk walk, SplittableRandom random) {
        this.targets = targets;
        this.known = known;
        this.walk = walk;
        this.random = random;
        swing = new Swing(random);
    }

    /**
     * Walks the lines with these numbers, and returns those that join an unknown pair. Each portal gets one first.
     *
     * @param witnesses the known lines to swing
     */
    List<Witness> walk(long firstLine, long endLine, List<Witness> witnesses) {
        this.endLine = endLine;
        line = firstLine;
        while (line < endLine && targets.count() > 0) {
            walkFresh(targets.passable(line < targets.count() ? (int) line : random.nextInt(targets.count())));
            if (line >= targets.count() && !witnesses.isEmpty()) {
                // Recent lines are favoured, since their rims have been tried less.
                int age = (int) (random.nextDouble() * random.nextDouble() * witnesses.size());
                Witness old = witnesses.get(witnesses.size() - 1 - age);
                walkRim(old, old.cells(), old.portals());
                // JDK 25 on arm64 miscompiles a loop that chooses between counting up and counting down.
                walkRim(old, reversed(old.cells()), reversed(old.portals()));
            }
        }
        return finds;
    }

    private static List<Integer> reversed(List<Integer> numbers) {
        List<Integer> reversed = new ArrayList<>(numbers);
        Collections.reverse(reversed);
        return reversed;
    }

    private void walkFresh(Exit first) {
        Exit[] exits = targets.leaving(random.nextBoolean() ? first.into() : first.from());
        swing.aimAtRandom(first, exits[random.nextInt(exits.length)]);
        if (Math.abs(first.plane().distance(swing.end)) < STEP_BACK * targets.unit()) {
            swing.end.set(swing.start).add(first.plane().normal().mul(targets.unit()));
        }
        walkSwing(first);
    }

    /** Aims at each portal beside the line, from the nearest of the later cells that is not known to see beyond it. */
    private void walkRim(Witness old, List<Integer> cellsInTurn, List<Integer> portalsInTurn) {
        int steps = old.portals().size();
        int[] cells = new int[steps + 1];
        Exit[] chain = new Exit[steps];
        for (int step = 0; step <= steps; step++) {
            cells[step] = cellsInTurn.get(step);
        }
        for (int step = 0; step < steps; step++) {
            chain[step] = targets.of(portalsInTurn.get(step));
        }
        for (int rim = 0; rim < steps; rim++) {
            for (Exit exit : targets.leaving(cells[rim])) {
                if (line < endLine && !known.sees(cells[steps], exit.into())) {
                    int first = rim;
                    while (known.sees(exit.into(), cells[first + 1])) {
                        first++;
                    }
                    Vector3d crossing = Line.crossing(old.start(), old.end(), chain[first].plane());
                    if (exit.plane().distance(crossing) < 0) {
                        swing.aim(crossing, chain, rim, first, exit);
                        walkSwing(chain[first]);
                    }
                }
            }
        }
    }

    /** Walks from wall to wall along the swing's line, which starts on {@code first}. */
    private void walkSwing(Exit first) {
        double forward = first.plane().distance(swing.end) < 0 ? -1 : 1;
        Vector3d way = swing.end.sub(swing.start).normalize(forward);
        Vector3d origin = swing.start.fma(-STEP_BACK * targets.unit(), way);
        walk.line(first.from(), origin.x, origin.y, origin.z, way.x, way.y, way.z);
        line++;
        if (known.lacksPairOf(walk)) {
            finds.add(walk.witness());
        }
    }
}
