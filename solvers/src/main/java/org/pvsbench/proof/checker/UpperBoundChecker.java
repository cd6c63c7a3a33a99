package org.pvsbench.proof.checker;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.ProofStep.End;
import org.pvsbench.scene.PortalGraph;

/**
 * Decides whether a proof shows that a level has no line of sight outside an upper bound.
 *
 * <p>Suppose that some line joins two cells that the bound hides, and take one with the fewest exits. Any part of it is
 * a line of sight too, so it visits no cell twice, and the bound holds every other pair of the cells along it. Turned
 * round if need be, it starts at the lower of its two cells. The checker lists all chains of that kind itself. A proof
 * only says how to part them into cases and why no line passes each, so it cannot leave one out.
 */
public final class UpperBoundChecker {
    /** Far more than any true proof leaves waiting. */
    private static final int MOST_OPEN_CASES = 1 << 20;

    private final VisibilityMatrix upper;
    private final List<List<ExactExit>> leaving = new ArrayList<>();
    private final List<List<ExactExit>> entering = new ArrayList<>();

    /** Sight goes both ways, so a pair counts as hidden if the bound lacks it in either order. */
    public UpperBoundChecker(PortalGraph graph, VisibilityMatrix upper) {
        this.upper = upper.and(upper.transposed());
        for (int cell = 0; cell < graph.cellCount(); cell++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        for (int portal = 0; portal < graph.portals().size(); portal++) {
            for (ExactExit exit : ExactExit.through(graph, portal)) {
                leaving.get(exit.from()).add(exit);
                entering.get(exit.to()).add(exit);
            }
        }
    }

    /** Why the steps for one viewer fail, or nothing if they hold. The bound is proven once those of all viewers do. */
    public Optional<String> fault(int viewer, DataInputStream steps) {
        int[] neighbours = hiddenNeighbours(viewer).stream().toArray();
        if (neighbours.length > 0) {
            return Optional.of("cell " + viewer + " is said not to see its neighbour " + neighbours[0]);
        }
        String claim = "the proof for cell " + viewer;
        try {
            for (int target : targetsToRefute(viewer).stream().toArray()) {
                claim = "the proof that cell " + viewer + " does not see cell " + target;
                if (!refutes(steps, cases(viewer, target))) {
                    return Optional.of(claim + " has a false step");
                }
            }
            return steps.read() < 0
                    ? Optional.empty()
                    : Optional.of("the proof for cell " + viewer + " has steps left over");
        } catch (EOFException e) {
            return Optional.of(claim + " ends too soon");
        } catch (IOException e) {
            return Optional.of(claim + " is damaged: " + e.getMessage());
        }
    }

    /** Takes one step for each case, depth first. */
    private boolean refutes(DataInputStream steps, List<ChainCase> cases) throws IOException {
        Deque<ChainCase> open = new ArrayDeque<>(cases);
        while (!open.isEmpty() && open.size() < MOST_OPEN_CASES) {
            ChainCase next = open.pop();
            ProofStep step = ProofStep.read(steps);
            List<ChainCase> parts;
            if (step instanceof ProofStep.Refute refute && next.isRefutedBy(refute.terms())) {
                parts = List.of();
            } else if (step instanceof ProofStep.Grow grow && next.hasGap()) {
                parts = grown(next, grow.end());
            } else if (step instanceof ProofStep.Halve halve) {
                parts = next.halves(halve);
            } else {
                return false;
            }
            for (int part = parts.size() - 1; part >= 0; part--) {
                open.push(parts.get(part));
            }
        }
        return open.isEmpty();
    }

    /** The hidden cells that a chain of one exit reaches. No step can refute such a chain. */
    public Row hiddenNeighbours(int viewer) {
        return Row.of(leaving.get(viewer).stream().mapToInt(ExactExit::to).toArray())
                .minus(upper.targetsOf(viewer));
    }

    /** The later cells that are hidden from the viewer but not from all its neighbours. */
    public Row targetsToRefute(int viewer) {
        Row seenByNeighbours = Row.EMPTY;
        for (ExactExit first : leaving.get(viewer)) {
            seenByNeighbours = seenByNeighbours.or(upper.targetsOf(first.to()));
        }
        return Row.of(seenByNeighbours.minus(upper.targetsOf(viewer)).stream()
                .filter(target -> target > viewer)
                .toArray());
    }

    /** One case for each first and last exit that such a chain between the two cells could have. */
    public List<ChainCase> cases(int viewer, int target) {
        List<ChainCase> cases = new ArrayList<>();
        for (ExactExit first : leaving.get(viewer)) {
            if (upper.sees(first.to(), target)) {
                for (ExactExit last : entering.get(target)) {
                    if (upper.sees(viewer, last.from()) && upper.sees(first.to(), last.from())) {
                        cases.add(new ChainCase(first, last));
                    }
                }
            }
        }
        return cases;
    }

    /** For a chain that has a gap: one case for each exit that closes it, or leads to a cell that could lie in it. */
    public List<ChainCase> grown(ChainCase chain, End end) {
        boolean onward = end == End.SOURCE;
        int acrossGap = chain.cellAtGap(onward ? End.TARGET : End.SOURCE);
        List<ChainCase> longer = new ArrayList<>();
        for (ExactExit exit : (onward ? leaving : entering).get(chain.cellAtGap(end))) {
            int cell = onward ? exit.to() : exit.from();
            if (cell == acrossGap || couldLieIn(chain, cell)) {
                longer.add(chain.with(exit, end));
            }
        }
        return longer;
    }

    private boolean couldLieIn(ChainCase chain, int cell) {
        Row seen = upper.targetsOf(cell);
        for (ExactExit exit : chain.exits()) {
            if (cell == exit.from() || cell == exit.to() || !seen.contains(exit.from()) || !seen.contains(exit.to())) {
                return false;
            }
        }
        return true;
    }
}
