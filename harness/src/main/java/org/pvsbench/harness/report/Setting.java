package org.pvsbench.harness.report;

import java.util.List;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.results.Run;

/**
 * One method with one set of parameters on one level, over all its seeds and repeats.
 *
 * @param name the parameters that tell it from the method's other settings
 * @param trials all of them, finished or not
 */
record Setting(Method method, String name, ScoredLevel level, List<Run> trials) {

    List<Run> finished() {
        return trials.stream().filter(Run::isOk).toList();
    }

    boolean isComplete() {
        return trials.stream().allMatch(Run::isOk);
    }

    /** Whether it may stand in a front or a ranking. A median of the trials that survived would flatter it. */
    boolean isRanked() {
        return isComplete() && trials.stream().allMatch(level.ranking()::admits);
    }

    /** What became of the unfinished trials, such as {@code 1 of 3 timeout}. */
    String outcome() {
        List<Run> unfinished = trials.stream().filter(run -> !run.isOk()).toList();
        List<String> statuses = unfinished.stream()
                .map(run -> Parameter.format(run.status()))
                .distinct()
                .toList();
        return (trials.size() == 1 ? "" : unfinished.size() + " of " + trials.size() + " ")
                + String.join(" or ", statuses);
    }

    String spec() {
        return trials.get(0).spec();
    }

    String fullName() {
        return name.isEmpty() ? method.name() : method.name() + ", " + name;
    }
}
