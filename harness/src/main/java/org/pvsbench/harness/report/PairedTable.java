package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.stats.SignTest;

/** Error at equal cost over all levels, with a sign test of each method against one. */
record PairedTable(Study study, Budgets budgets, Optional<String> against) {
    private static final List<String> HEADINGS =
            List.of("Budget", "Method", "Levels", "Missed", "Extra", "Better", "Same", "Worse", "p", "Holm p");
    private static final List<String> NO_TEST = List.of("", "", "", "", "");

    private record Outcome(double missed, double extra, double wrong) {}

    /** A method's outcomes, by the name of each level on which it fits the budget. */
    private record Entrant(Method method, Map<String, Outcome> outcomes) {
        double mean(Function<Outcome, Double> error) {
            return outcomes.values().stream()
                    .mapToDouble(error::apply)
                    .average()
                    .orElseThrow();
        }

        SignTest versus(Entrant other) {
            return SignTest.ofDifferences(outcomes.entrySet().stream()
                    .flatMap(own -> Stream.ofNullable(other.outcomes.get(own.getKey()))
                            .map(theirs -> own.getValue().wrong() - theirs.wrong()))
                    .mapToDouble(Double::doubleValue)
                    .toArray());
        }
    }

    Optional<Table> table() {
        List<Table.Group> groups = budgets.limits().stream()
                .map(this::group)
                .filter(group -> !group.rows().isEmpty())
                .toList();
        if (study.levels().size() < 2 || groups.isEmpty()) {
            return Optional.empty();
        }
        String caption = Phrases.sentences(
                budgets.rule(),
                "Errors are mean shares of " + study.denominator()
                        + " over the levels on which the method fits the budget, so they compare only where those levels are the same.",
                "Better, same and worse count the shared levels on which it has fewer, as many or more wrong pairs than "
                        + against.orElse("the first method of its group") + ".",
                "p is from the exact two-sided sign test; Holm p corrects it for "
                        + (against.isPresent() ? "the other tests" : "all pairs of methods") + " at that budget.",
                study.basis(),
                study.conditions());
        return Optional.of(new Table(
                budgets.subject() + " over " + Phrases.count(study.levels().size(), "level"),
                caption,
                HEADINGS,
                2,
                groups));
    }

    private Table.Group group(double limit) {
        List<Entrant> entrants = study.methodsWith(budgets.cost()).stream()
                .map(method -> entrant(method, limit))
                .filter(entrant -> !entrant.outcomes().isEmpty())
                .sorted(Comparator.<Entrant>comparingInt(
                                entrant -> -entrant.outcomes().size())
                        .thenComparingDouble(entrant -> entrant.mean(Outcome::wrong)))
                .toList();
        Optional<Entrant> base = entrants.stream()
                .filter(entrant -> against.map(entrant.method().name()::equals).orElse(true))
                .findFirst();
        double[] family = base.map(chosen -> family(entrants, chosen)).orElseGet(() -> new double[0]);
        List<List<String>> rows = new ArrayList<>();
        for (Entrant entrant : entrants) {
            List<String> row = new ArrayList<>(List.of(
                    budgets.heading(limit),
                    entrant.method().name(),
                    Integer.toString(entrant.outcomes().size()),
                    Unit.SHARE.format(entrant.mean(Outcome::missed)),
                    Unit.SHARE.format(entrant.mean(Outcome::extra))));
            row.addAll(base.filter(chosen -> !chosen.equals(entrant))
                    .map(chosen -> cells(entrant.versus(chosen), family))
                    .orElse(NO_TEST));
            rows.add(row);
        }
        return new Table.Group(rows);
    }

    /** A base that was picked for doing best could have been any, so then every pair counts as tested. */
    private double[] family(List<Entrant> entrants, Entrant base) {
        List<SignTest> tests = new ArrayList<>();
        for (int i = 0; i < entrants.size(); i++) {
            for (Entrant other : entrants.subList(0, i)) {
                if (against.isEmpty() || other.equals(base) || entrants.get(i).equals(base)) {
                    tests.add(entrants.get(i).versus(other));
                }
            }
        }
        return tests.stream().mapToDouble(SignTest::pValue).toArray();
    }

    private Entrant entrant(Method method, double limit) {
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        for (LevelResults level : study.levels()) {
            LevelErrors errors = level.errors();
            level.bestWithin(method, budgets.cost(), limit)
                    .ifPresent(best -> outcomes.put(
                            level.level().name(),
                            new Outcome(
                                    errors.missed().median(best),
                                    errors.extra().median(best),
                                    errors.wrong().median(best))));
        }
        return new Entrant(method, outcomes);
    }

    private static List<String> cells(SignTest test, double[] family) {
        return List.of(
                Integer.toString(test.lower()),
                Integer.toString(test.equal()),
                Integer.toString(test.higher()),
                Unit.NUMBER.format(test.pValue()),
                Unit.NUMBER.format(test.holmPValue(family)));
    }
}
