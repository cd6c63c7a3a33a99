package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;

class TablesTest {
    private final MadeUpResults results = new MadeUpResults();

    private Study study() {
        return results.study(Clock.WALL);
    }

    private LevelTables tables() {
        return new LevelTables(study());
    }

    private static List<String> lines(Table table) {
        return table.rows().stream().map(row -> String.join("|", row)).toList();
    }

    @Test
    void theSummaryListsEverySetting() {
        results.add("rays", "rays=4,points=1", 0.5, 100, 0);
        results.add("rays", "rays=4,points=1", 1.1, 200, 0).seed = 2;
        results.add("rays", "rays=8,points=1", null, 0, 0).status = Status.OUT_OF_MEMORY;
        assertThat(lines(tables().summary()))
                .containsExactly(
                        "rays|rays=4|2|800 ms [500, 1.1 s]|15% [10, 20]|0%|0|•", "rays|rays=8|out-of-memory|–|–|–|–|");
    }

    @Test
    void theTrueErrorIsAnInterval() {
        results.level("one", 100, new StoredLevel.Bracket(800, 808, List.of()));
        results.add("mixed", "", 1.0, 0, 0).proven = new Run.Proven(80, 16, 2, 6, 800, null, 0, null);
        assertThat(lines(tables().trueError().orElseThrow())).containsExactly("mixed||10%|10.2%|2%|2.75%");
    }

    @Test
    void allOnesReachesNoErrorAndMissesDoNotCancelExtras() {
        results.add("all ones", "", 0.001, 0, 8900);
        results.add("both", "", 0.5, 20, 20);
        results.add("rays", "rays=1", 0.1, 100, 0);
        results.add("rays", "rays=2", 2.0, 1, 0);
        assertThat(lines(tables().timeToError().orElseThrow()))
                .containsExactly(
                        "all ones|–|–|–|–|–|–", "both|500 ms|500 ms|–|–|–|–", "rays|100 ms|100 ms|2 s|2 s|2 s|–");
    }

    @Test
    void aBudgetAdmitsOnlyWhatWasMeasuredWithinIt() {
        results.add("rays", "rays=1", 0.1, 100, 0);
        results.add("rays", "rays=2", 2.0, 1, 0);
        results.add("flood", "", 0.7, 0, 30);
        Budgets budgets = Budgets.of(study(), "", study().time(), List.of());
        assertThat(budgets.limits()).containsExactly(0.1, 1.0, 10.0);
        assertThat(lines(tables().errorWithin(budgets).orElseThrow()))
                .containsExactly("rays|10% / 0%|10% / 0%|0.1% / 0%", "flood|–|0% / 3%|0% / 3%");
    }

    @Test
    void levelsArePairedAndAPickedWinnerPaysForAllPairs() {
        for (int level = 0; level < 8; level++) {
            results.level("level " + level, 100, null).add("good", "", 0.5, 10, 0);
            results.add("poor", "", 0.5, level == 0 ? 10 : 50, 0);
            results.add("slow", "", level < 2 ? 0.5 : 5, 0, 0);
        }
        Study study = study();
        Budgets oneSecond = Budgets.of(study, "", study.time(), List.of(1.0));

        assertThat(lines(new PairedTable(study, oneSecond, Optional.empty())
                        .table(false)
                        .orElseThrow()))
                .containsExactly(
                        "≤ 1 s|good||1|8|1%|0%|||||",
                        "≤ 1 s|poor||1|8|4.5%|0%|0|1|7|0.0156|0.0469", "≤ 1 s|slow||1|2|0%|0%|2|0|0|0.5|1");
        assertThat(lines(new PairedTable(study, oneSecond, Optional.of("poor"))
                        .table(false)
                        .orElseThrow()))
                .startsWith("≤ 1 s|good||1|8|1%|0%|7|1|0|0.0156|0.0313", "≤ 1 s|poor||1|8|4.5%|0%|||||");
    }
}
