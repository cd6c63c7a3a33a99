package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.report.figure.Style;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.stats.Estimate;

/** How trials become series: their curves, order, names and looks. */
class SeriesTest {
    private final MadeUpResults results = new MadeUpResults();

    private Chart chart(Selection selection) {
        Study study = Study.of(results.levels(), results.runs(), Clock.WALL, selection);
        return new LevelCharts(study, false).speedAndAccuracy().orElseThrow();
    }

    private List<Series> series(Selection selection) {
        return chart(selection).panels().get(0).series();
    }

    private static Selection selection(List<String> series, Map<String, String> names) {
        return new Selection(series, List.of(), Optional.empty(), new Looks(names, Map.of(), Map.of(), List.of()));
    }

    private void addAblation() {
        for (double mutate : List.of(0.0, 0.25, 0.5)) {
            for (int lines : List.of(10, 1000)) {
                results.add("mine", "mutate=" + mutate + ",lines=" + lines, lines * (1 + mutate), 5000 / lines, 0);
            }
        }
    }

    @Test
    void anAblationPartsIntoCurvesAlongTheEffortEvenIfItHasMoreValues() {
        addAblation();

        assertThat(series(Selection.ALL))
                .extracting(Series::label, Series::detail)
                .containsExactly(
                        tuple("mine (mutate=0.0)", "lines 10, 1000"),
                        tuple("mine (mutate=0.25)", "lines 10, 1000"),
                        tuple("mine (mutate=0.5)", "lines 10, 1000"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a=1,b=1 a=2,b=2 a=3,b=3", "a=1,b=1 a=2,b=1 a=2,b=2 a=3,b=2 a=3,b=3"})
    void aLadderThatRaisesSeveralParametersStaysOneCurve(String rungs) {
        double seconds = 1;
        for (String rung : rungs.split(" ", -1)) {
            results.add("ladder", rung, seconds *= 2, 100, 0);
        }

        assertThat(series(Selection.ALL)).extracting(Series::label).containsExactly("ladder");
    }

    @Test
    void aSwitchPartsCurvesEvenIfTheirEffortsDiffer() {
        for (int rays : List.of(1, 2, 30, 40)) {
            results.add(
                    "rays",
                    "rays=" + rays + (List.of(2, 40).contains(rays) ? ",symmetric=true" : ""),
                    (double) rays,
                    100,
                    0);
        }

        assertThat(series(Selection.ALL))
                .extracting(Series::label, Series::detail)
                .containsExactly(
                        tuple("rays (symmetric=false)", "rays 1, 30"), tuple("rays (symmetric=true)", "rays 2, 40"));
    }

    @Test
    void seriesAreChosenOrderedAndRenamedByLabelOrByCurve() {
        addAblation();
        results.add("rays", "", 1.0, 100, 0);
        results.add("unwanted", "", 1.0, 100, 0).threads = 8;
        Map<String, String> names = Map.of("mine", "Ours", "mine (mutate=0.0)", "Plain", "rays", "Rays");

        assertThat(series(selection(List.of("rays", "mine (mutate=0.5)", "mine"), names)))
                .extracting(Series::label)
                .containsExactly("Rays", "Ours (mutate=0.5)", "Plain", "Ours (mutate=0.25)");
        assertThatThrownBy(() -> series(selection(List.of("ray"), Map.of())))
                .hasMessageContaining("did you mean 'rays'");
        assertThatThrownBy(() -> series(selection(List.of("rays", "mine"), Map.of("mine (mutate=0.0)", "rays"))))
                .hasMessageContaining("both be named 'rays'");
    }

    @Test
    void ringsAndEmptyPanelsAreLeftOutUnlessWanted() {
        results.add("rays", "", 1.0, 100, 0);

        Chart chart = chart(Selection.ALL).withoutEmptyPanels();

        assertThat(chart.frontMeaning()).isEmpty();
        assertThat(chart.panels()).extracting(panel -> panel.y().title()).containsExactly("Missed pairs");
        assertThat(chart.caption()).startsWith("Extra pairs: zero for every series.");
    }

    @Test
    void noColourIsUsedTwiceUntilAllAreAndAGeneratorKeepsItsOwn() {
        Palette.Wish standard = new Palette.Wish("ray-sampling", "ray-sampling", Optional.empty());
        Palette alone = new Palette();
        alone.add(List.of(standard));
        List<Palette.Wish> wishes = new ArrayList<>(IntStream.range(1, 60)
                .mapToObj(i -> new Palette.Wish("variant " + i, "ray-sampling", Optional.empty()))
                .toList());
        wishes.add(Style.HUES - 1, standard);
        Palette crowded = new Palette();
        crowded.add(wishes);
        List<Style> styles =
                wishes.stream().map(wish -> crowded.of(wish.series())).toList();

        assertThat(crowded.of("ray-sampling")).isEqualTo(alone.of("ray-sampling"));
        assertThat(styles.subList(0, Style.HUES)).extracting(Style::colour).doesNotHaveDuplicates();
        assertThat(styles).doesNotHaveDuplicates();
    }

    @Test
    void speedUpIsAgainstTheFewestThreadsAtTheDearestSetting() {
        for (int threads : List.of(1, 2, 4)) {
            results.add("rays", "rays=1", 1.0, 100, 0).threads = threads;
            results.add("rays", "rays=9", threads == 4 ? 4.0 : 12.0 / threads, 10, 0).threads = threads;
        }
        results.add("unswept", "", 1.0, 0, 0);

        List<Series> series = new ScalingCharts(results.study(Clock.CPU))
                .speedUp()
                .orElseThrow()
                .panels()
                .get(0)
                .series();

        assertThat(series).extracting(Series::label).containsExactly("rays", "in proportion to threads");
        assertThat(series.get(0).points())
                .extracting(point ->
                        point.x().median() + ": " + Unit.FACTOR.format(point.y().median()))
                .containsExactly("1.0: 1×", "2.0: 2×", "4.0: 3×");
    }

    @Test
    void aPointOverLevelsHasAnIntervalFromTheSeeds() {
        for (int level = 1; level <= 2; level++) {
            results.level("level " + level, 100, null);
            for (int seed = 1; seed <= 3; seed++) {
                results.add("rays", "", (double) level * seed, 125L * level * seed, 0).seed = seed;
            }
        }

        Point point = series(Selection.ALL).get(0).points().get(0);

        assertThat(point.x()).isEqualTo(new Estimate(6, 3, 9, 3));
        assertThat(point.y()).isEqualTo(new Estimate(0.375, 0.1875, 0.5625, 3));
    }
}
