package org.pvsbench.harness.report;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.pvsbench.harness.results.Run;

/** The machines and thread counts on which some trials were timed. Times from unlike ones are never pooled. */
final class Conditions {
    private final Set<String> untimedLabels;
    private final List<String> machines;
    private final boolean threadsDiffer;

    Conditions(List<Run> runs) {
        untimedLabels = Groups.of(runs.stream().filter(Run::isOk).toList(), Run::label).stream()
                .filter(finished ->
                        finished.stream().allMatch(run -> run.requireWork().seconds() == null))
                .map(finished -> finished.get(0).label())
                .collect(Collectors.toSet());
        machines = machinesOf(runs);
        threadsDiffer =
                runs.stream().filter(this::isTimed).map(Run::threads).distinct().count() > 1;
    }

    /** From 1; 0 if the trial's series was never timed. */
    int machineOf(Run run) {
        return isTimed(run) ? machines.indexOf(run.machine().kind()) + 1 : 0;
    }

    /** What a series' name needs, to be told from the same series on other threads. */
    String threadsSuffix(Run run) {
        return isTimed(run) && threadsDiffer ? ", " + Phrases.count(run.threads(), "thread") : "";
    }

    String machineSuffix(Run run) {
        return isTimed(run) && machines.size() > 1 ? ", machine " + machineOf(run) : "";
    }

    /** A sentence on where these trials were timed. */
    String sentence(List<Run> runs, Clock clock) {
        List<String> used = machinesOf(runs);
        if (used.isEmpty()) {
            return "";
        }
        int threads =
                runs.stream().filter(this::isTimed).findFirst().orElseThrow().threads();
        String opening = clock.words() + (threadsDiffer ? "" : " with " + Phrases.count(threads, "thread"));
        if (used.size() == 1) {
            return opening + " on " + used.get(0) + ".";
        }
        return opening + " on unlike machines, whose times cannot be compared: "
                + used.stream()
                        .map(machine -> "machine " + (machines.indexOf(machine) + 1) + " is " + machine)
                        .collect(Collectors.joining("; "))
                + ".";
    }

    private List<String> machinesOf(List<Run> runs) {
        return runs.stream()
                .filter(this::isTimed)
                .map(run -> run.machine().kind())
                .distinct()
                .toList();
    }

    private boolean isTimed(Run run) {
        return !untimedLabels.contains(run.label());
    }
}
