package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Holm;
import org.pvsbench.harness.score.stats.SignTest;

/** Error at equal cost over all levels, with a sign test of each method against one. */
record PairedTable(Study study, Budgets budgets, Optional<String> against) {

    private static final List<String> HEADINGS = List.of(
            "Budget", "Method", "Setting", "Best of", "Levels", "Missed", "Extra", "Better", "Same", "Worse", "p",
            "Holm p");
    private static final List<String> NARROW_HEADINGS =
            List.of("Budget", "Method", "Setting", "Levels", "Missed", "Extra", "Votes", "p", "Holm p");
    private static final List<String> NO_TEST = List.of("", "", "", "", "");

    /** The narrow form joins cells, so that the p-values stay beside the errors in one column of a paper. */
    Optional<Table> table(boolean isNarrow) {
        if (study.levels().size() < 2) {
            return Optional.empty();
        }
        List<Table.Group> groups = budgets.each().stream()
                .map(this::group)
                .map(group -> isNarrow
                        ? new Table.Group(
                                group.rows().stream().map(PairedTable::narrowed).toList())
                        : group)
                .filter(group -> !group.rows().isEmpty())
                .toList();

        return groups.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(
                        study.title(budgets.subject()),
                        caption(isNarrow),
                        isNarrow ? NARROW_HEADINGS : HEADINGS,
                        3,
                        groups));
    }

    private static List<String> narrowed(List<String> row) {
        String bestOf = row.get(3).equals("1") ? "" : " (best of " + row.get(3) + ")";
        String votes = row.get(7).isEmpty() ? "" : String.join("/", row.subList(7, 10));
        return List.of(
                row.get(0),
                row.get(1),
                row.get(2) + bestOf,
                row.get(4),
                row.get(5),
                row.get(6),
                votes,
                row.get(10),
                row.get(11));
    }

    private String caption(boolean isNarrow) {
        return Phrases.sentences(
                "Each method enters with one setting for all levels: of those that fit the budget on the most levels, the one with the fewest wrong pairs. Nothing is interpolated.",
                "Errors are mean shares of " + study.denominator()
                        + " over the levels on which that setting fits, so they compare only where those levels are the same.",
                (isNarrow ? "Votes are better/same/worse. " : "")
                        + "Better and worse count the shared scenes on which it has fewer or more wrong pairs than "
                        + against.orElse("the first method of its group")
                        + "; the rest are the same, or too close for the undecided pairs.",
                "p is from the exact two-sided sign test, and allows for the choice of settings: the winner is tested against each setting that the loser was best of, and the largest p is multiplied by the number that the winner was best of.",
                "Holm p corrects it for " + (against.isPresent() ? "the other tests" : "all pairs of methods")
                        + " at that budget.",
                "A small one shows that the winner has fewer wrong pairs on most levels like these; it does not say by how much, and a large one does not show that two methods are alike.",
                study.basis(),
                study.caveats(),
                study.conditions());
    }

    private Table.Group group(EqualEffort budget) {
        List<Entrant> entrants = Entrant.within(study, budget);
        Optional<Entrant> base = entrants.stream()
                .filter(entrant ->
                        against.map(entrant.chosen().method().name()::equals).orElse(true))
                .findFirst();
        double[] family = base.map(chosen -> family(entrants, chosen)).orElseGet(() -> new double[0]);
        List<List<String>> rows = new ArrayList<>();
        for (Entrant entrant : entrants) {
            Track track = entrant.chosen();
            List<String> row = new ArrayList<>(List.of(
                    budget.heading(),
                    track.method().name(),
                    track.first().name(),
                    Integer.toString(entrant.candidates().size()),
                    Integer.toString(track.stops().size()),
                    Shares.between(Measures.MISSED.median(track), Measures.MOST_MISSED.median(track)),
                    Shares.between(Measures.EXTRA.median(track), Measures.MOST_EXTRA.median(track))));
            row.addAll(base.filter(chosen -> isTested(entrant, chosen))
                    .map(chosen -> cells(entrant, chosen, family))
                    .orElse(NO_TEST));
            rows.add(row);
        }
        return new Table.Group(rows);
    }

    /** A second is not the same budget on unlike machines. */
    private boolean isTested(Entrant one, Entrant other) {
        Method first = one.chosen().method();
        Method second = other.chosen().method();
        return !first.equals(second)
                && (!budgets.cost().kind().dependsOnMachine() || first.machine() == second.machine());
    }

    /** A base that was picked for doing best could have been any, so then every pair counts as tested. */
    private double[] family(List<Entrant> entrants, Entrant base) {
        DoubleStream.Builder pValues = DoubleStream.builder();
        for (int i = 0; i < entrants.size(); i++) {
            Entrant one = entrants.get(i);
            for (Entrant other : entrants.subList(0, i)) {
                if (isTested(one, other) && (against.isEmpty() || other.equals(base) || one.equals(base))) {
                    pValues.add(one.pValue(other));
                }
            }
        }
        return pValues.build().toArray();
    }

    private static List<String> cells(Entrant entrant, Entrant base, double[] family) {
        SignTest votes = entrant.versus(base.chosen());
        double pValue = entrant.pValue(base);
        return List.of(
                Integer.toString(votes.lower()),
                Integer.toString(votes.equal()),
                Integer.toString(votes.higher()),
                Unit.NUMBER.format(pValue),
                Unit.NUMBER.format(Holm.corrected(pValue, family)));
    }
}
