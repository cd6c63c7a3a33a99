package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.scene.Witness;

/**
 * Searches all chains between two cells. It fixes the first and last portal, so that both ends narrow the lines from the
 * start, and then grows the chain from whichever end has fewer ways on.
 *
 * <p>Any part of a line is a line. So a chain need not visit a cell twice, and all its cells must see each other.
 */
public final class PairSearch {

    /** Rules out pairs of cells. It may say yes wrongly, but never no. */
    @FunctionalInterface
    public interface MightSee {
        boolean test(int cell, int other);
    }

    private record Step(Passage passage, LineSet shaft) {}

    private final Passages passages;
    private final MightSee mightSee;
    private final Effort effort;
    private final List<Passage> head = new ArrayList<>();
    private final List<Passage> tail = new ArrayList<>();

    private PairSearch(Passages passages, MightSee mightSee, Effort effort) {
        this.passages = passages;
        this.mightSee = mightSee;
        this.effort = effort;
    }

    public static Decision decide(Passages passages, int viewer, int target, MightSee mightSee, Effort effort) {
        return new PairSearch(passages, mightSee, effort).decide(viewer, target);
    }

    private Decision decide(int viewer, int target) {
        Decision verdict = Decision.BLOCKED;
        effort.spend(1);
        for (Passage first : passages.leaving(viewer)) {
            if (first.to() == target) {
                verdict = either(verdict, straightThrough(first));
            } else if (mightSee.test(first.to(), target)) {
                for (Passage last : passages.entering(target)) {
                    if (verdict instanceof Decision.Seen) {
                        return verdict;
                    }
                    if (last.from() != viewer
                            && mightSee.test(viewer, last.from())
                            && mightSee.test(first.to(), last.from())) {
                        verdict = either(verdict, between(first, last));
                    }
                }
            }
        }
        return verdict;
    }

    /** The verdict on two sets of lines together. */
    private static Decision either(Decision sofar, Decision next) {
        return sofar instanceof Decision.Seen || next instanceof Decision.Blocked ? sofar : next;
    }

    private Decision straightThrough(Passage passage) {
        Vector3d center = passage.window().center();
        Vector3d step = passage.plane().normal().mul(passages.graph().unit());
        Witness witness =
                new ExactChain(passages, List.of(passage)).witness(center.sub(step, new Vector3d()), center.add(step));
        return witness == null ? Decision.UNDECIDED : new Decision.Seen(witness);
    }

    private Decision between(Passage first, Passage last) {
        effort.spend(1);
        LineSet shaft = new LineSet(first, last, passages);
        if (shaft.isEmpty()) {
            return Decision.BLOCKED;
        }
        head.add(first);
        tail.add(last);
        Decision verdict = grow(shaft);
        head.clear();
        tail.clear();
        return verdict;
    }

    private Decision grow(LineSet shaft) {
        if (effort.isUsedUp()) {
            return Decision.UNDECIDED;
        }
        int near = head.get(head.size() - 1).to();
        int far = tail.get(tail.size() - 1).from();
        if (near == far) {
            return new ExactChain(passages, chain()).decide(shaft, effort);
        }
        effort.spend(shaft.conditionCount());
        if (Blend.of(shaft) == null) {
            return Decision.BLOCKED;
        }
        List<Step> onward = steps(shaft, passages.leaving(near), true, far);
        List<Step> backward = onward.size() <= 1 ? onward : steps(shaft, passages.entering(far), false, near);
        boolean growsHead = onward.size() <= backward.size();
        List<Passage> end = growsHead ? head : tail;
        Decision verdict = Decision.BLOCKED;
        for (Step step : growsHead ? onward : backward) {
            end.add(step.passage());
            verdict = either(verdict, grow(step.shaft()));
            end.remove(end.size() - 1);
            if (verdict instanceof Decision.Seen) {
                break;
            }
        }
        return verdict;
    }

    private List<Step> steps(LineSet shaft, List<Passage> candidates, boolean onward, int otherEnd) {
        List<Step> steps = new ArrayList<>();
        for (Passage passage : candidates) {
            int cell = onward ? passage.to() : passage.from();
            if (cell == otherEnd || fitsChain(cell)) {
                effort.spend(1);
                LineSet narrower = new LineSet(shaft);
                narrower.pass(passage);
                if (!narrower.isEmpty()) {
                    steps.add(new Step(passage, narrower));
                }
            }
        }
        return steps;
    }

    private boolean fitsChain(int cell) {
        return fits(cell, tail) && fits(cell, head);
    }

    private boolean fits(int cell, List<Passage> part) {
        for (Passage passage : part) {
            if (cell == passage.from()
                    || cell == passage.to()
                    || !mightSee.test(cell, passage.from())
                    || !mightSee.test(cell, passage.to())) {
                return false;
            }
        }
        return true;
    }

    private List<Passage> chain() {
        List<Passage> chain = new ArrayList<>(head);
        for (int step = tail.size() - 1; step >= 0; step--) {
            chain.add(tail.get(step));
        }
        return chain;
    }
}
