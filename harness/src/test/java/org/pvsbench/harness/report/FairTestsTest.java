package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;

/** The tests across levels, on made-up errors whose true differences are known. */
class FairTestsTest {
    private static final int STUDIES = 200;

    private static List<List<String>> rows(MadeUpResults results) {
        Study study = results.study(Clock.WALL);
        Budgets budgets = Budgets.of(study, "", study.time(), List.of(1.0));
        return new PairedTable(study, budgets, Optional.empty())
                .table(false)
                .orElseThrow()
                .rows();
    }

    /** Two methods whose settings change only their noise. The second truly misses {@code gain} pairs fewer. */
    private static double shareSignificant(int levels, int settings, int otherSettings, int gain) {
        Random random = new Random(settings);
        int significant = 0;
        for (int study = 0; study < STUDIES; study++) {
            MadeUpResults results = new MadeUpResults();
            for (int level = 0; level < levels; level++) {
                results.level("level " + level, 100, null);
                int difficulty = 200 + random.nextInt(500);
                for (int setting = 0; setting < settings + otherSettings; setting++) {
                    boolean isSwept = setting < settings;
                    int missed = difficulty + random.nextInt(100) - (isSwept ? 0 : gain);
                    results.add(isSwept ? "swept" : "other", "noise=" + setting, 0.5, missed, 0);
                }
            }
            List<String> loser = rows(results).get(1);
            significant += Double.parseDouble(loser.get(loser.size() - 1)) < 0.05 ? 1 : 0;
        }
        return (double) significant / STUDIES;
    }

    @ParameterizedTest
    @CsvSource({"12, 1, 1", "7, 3, 1", "12, 16, 1", "12, 4, 4"})
    void aPlaceboIsSeldomSignificantHoweverManySettingsAreSwept(int levels, int settings, int otherSettings) {
        assertThat(shareSignificant(levels, settings, otherSettings, 0)).isLessThanOrEqualTo(0.055);
    }

    @Test
    void aTrueGainIsStillFound() {
        assertThat(shareSignificant(9, 3, 3, 100)).isEqualTo(1);
    }

    @Test
    void theMeansBelongToTheOneSettingThatIsPrinted() {
        MadeUpResults results = new MadeUpResults();
        for (int level = 0; level < 2; level++) {
            results.level("level " + level, 100, null).add("rays", "noise=1", 0.5, level == 0 ? 10 : 50, 0);
            results.add("rays", "noise=2", 0.5, level == 0 ? 30 : 20, 0);
            results.add("rays", "noise=3", level == 0 ? 0.5 : 5, 0, 0);
        }

        assertThat(rows(results).get(0)).startsWith("≤ 1 s", "rays", "noise=2", "2", "2", "2.5%", "0%");
    }

    @Test
    void undecidedPairsTakeTheVoteOnlyWhereTheyCouldReverseIt() {
        MadeUpResults results = new MadeUpResults();
        for (int level = 0; level < 2; level++) {
            results.level("level " + level, 100, new StoredLevel.Bracket(800, 900, List.of()));
            results.add("good rays", "", 0.5, 0, 0).proven = new Run.Proven(8, 0, 100, 0, 800, null, 0, null);
            results.add("poor rays", "", 0.5, 0, 0).proven = new Run.Proven(16, 0, 100, 0, 800, null, 0, null);
            results.add("flood", "", 0.5, 0, 0).proven = new Run.Proven(0, 40, 0, 100, 800, null, 0, null);
        }

        assertThat(rows(results))
                .extracting(row -> row.get(1) + ": " + String.join("|", row.subList(5, 10)))
                .containsExactly(
                        "good rays: 1% to 12%|0%|||", "poor rays: 2% to 12.9%|0%|0|0|2", "flood: 0%|5% to 17.5%|0|2|0");
    }

    @Test
    void equalTimeIsNotTestedAcrossMachines() {
        MadeUpResults results = new MadeUpResults();
        for (int level = 0; level < 2; level++) {
            results.level("level " + level, 100, null).add("here", "", 0.5, 10, 0);
            results.add("there", "", 0.5, 20, 0).cpu = "Beta";
        }

        assertThat(rows(results).get(1)).endsWith("", "", "", "", "");
    }
}
