package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Point.Role;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.stats.Estimate;

class ChartsTest {
    private final MadeUpResults results = new MadeUpResults();

    private LevelCharts charts(Clock clock) {
        return new LevelCharts(results.study(clock), true);
    }

    private Chart mainChart() {
        return charts(Clock.WALL).speedAndAccuracy().orElseThrow();
    }

    private static List<Point> points(Chart chart, int panel) {
        return chart.panels().get(panel).series().stream()
                .flatMap(series -> series.points().stream())
                .toList();
    }

    @Test
    void theFrontWeighsExtrasAsWellAsMisses() {
        results.add("all ones", "", 0.001, 0, 8900);
        results.add("rays", "rays=1", 0.1, 300, 0);
        results.add("rays", "rays=2", 0.2, 400, 0);
        results.add("rays", "rays=3", 5.0, 10, 0);
        results.add("flood", "", 2.0, 0, 0);
        Chart chart = mainChart();

        assertThat(points(chart, 0))
                .extracting(Point::role)
                .containsExactly(Role.FRONT, Role.FRONT, Role.ASIDE, Role.JOINED, Role.FRONT);
        assertThat(points(chart, 0)).extracting(point -> point.y().median()).containsExactly(0.0, 0.3, 0.4, 0.01, 0.0);
        assertThat(points(chart, 1)).extracting(point -> point.y().median()).containsExactly(8.9, 0.0, 0.0, 0.0, 0.0);
        assertThat(chart.panels().get(0).y().detail()).isEqualTo("share of an upper bound's 1,000 pairs");
    }

    @Test
    void repeatsCountForTimeButNotForError() {
        for (int trial = 0; trial < 10; trial++) {
            results.add("rays", "", 1.0 + trial, trial < 5 ? 100 : 300, 0).seed = trial / 5;
        }
        Point point = points(mainChart(), 0).get(0);
        assertThat(point.x()).isEqualTo(new Estimate(5.5, 2, 9, 10));
        assertThat(point.y()).isEqualTo(new Estimate(0.2, 0.1, 0.3, 2));
    }

    @Test
    void aCertificateClearsAMethodThatIsTighterThanTheReference() {
        results.level("one", 100, new StoredLevel.Bracket(800, 808, List.of()));
        results.add("flood", "", 1.0, 0, 0).proven = new Run.Proven(0, 192, 0, 8, 800, null, 0, null);
        results.add("tighter", "", 2.0, 195, 0).proven = new Run.Proven(0, 0, 3, 5, 800, null, 0, null);
        Chart chart = mainChart();

        assertThat(points(chart, 0)).extracting(point -> point.y().median()).containsExactly(0.0, 0.0);
        assertThat(points(chart, 1)).extracting(point -> point.y().median()).containsExactly(0.24, 0.0);
        assertThat(chart.panels()).allSatisfy(panel -> {
            assertThat(panel.y().fullTitle()).startsWith("Proven").contains("800 pairs");
            assertThat(panel.band()).contains(new Panel.Band("undecided pairs, 1%", 0.01));
        });
    }

    @Test
    void timesFromUnlikeMachinesAreNeitherPooledNorRanked() {
        results.add("rays", "", 1.0, 100, 0);
        results.add("rays", "", 9.0, 100, 0).cpu = "Beta";
        results.add("stored", "", null, 0, 30).cpu = "Gamma";
        Chart chart = mainChart();

        assertThat(chart.panels().get(0).series())
                .extracting(Series::label)
                .containsExactly("rays, machine 1", "rays, machine 2");
        assertThat(points(chart, 0)).extracting(Point::role).containsOnly(Role.FRONT);
        assertThat(chart.panels().get(1).rules())
                .extracting(Panel.Rule::label, Panel.Rule::value)
                .containsExactly(tuple("stored (not timed)", 0.03));
        assertThat(chart.caption())
                .contains("unlike machines", "machine 2 is Beta")
                .doesNotContain("Gamma");
    }

    @Test
    void threadCountsAreKeptApart() {
        results.add("rays", "", 1.0, 100, 0);
        results.add("rays", "", 2.0, 100, 0).threads = 1;
        assertThat(mainChart().panels().get(0).series())
                .extracting(Series::label)
                .containsExactly("rays, 2 threads", "rays, 1 thread");
    }

    @Test
    void aChartSaysWhichTimeItPlots() {
        results.add("outside", "", 3.0, 0, 0).reportedSeconds = 0.5;
        results.add("inside", "", 1.0, 0, 0);
        Map<Clock, List<Double>> expected =
                Map.of(Clock.WALL, List.of(3.0, 1.0), Clock.CPU, List.of(6.0, 2.0), Clock.REPORTED, List.of(0.5, 1.0));
        for (Clock clock : Clock.values()) {
            Chart chart = charts(clock).speedAndAccuracy().orElseThrow();
            assertThat(points(chart, 0)).extracting(point -> point.x().median()).isEqualTo(expected.get(clock));
            assertThat(chart.x().fullTitle()).containsIgnoringCase(clock.name());
        }
    }

    @Test
    void aSettingThatSometimesFailsIsNamedAndCannotWin() {
        results.add("lucky", "", 0.1, 0, 0);
        results.add("lucky", "", null, 0, 0).status = Status.TIMEOUT;
        results.add("steady", "", 1.0, 5, 0);
        Chart chart = mainChart();
        assertThat(points(chart, 0)).extracting(Point::role).containsExactly(Role.ASIDE, Role.FRONT);
        assertThat(chart.caption()).contains("lucky (1 of 2 timeout)");
    }

    @Test
    void unsampledCellsArePlottedForGridsOnly() {
        MadeUpResults.Trial coarse = results.add("grid", "points=1", 1.0, 0, 0);
        coarse.notes = Map.of("grid_step", "64");
        coarse.unsampled = 30;
        results.add("grid", "points=8", 1.0, 0, 0).notes = Map.of("grid_step", "32");
        results.add("per cell", "points=8", 1.0, 0, 0);
        assertThat(points(charts(Clock.WALL).unsampledCells().orElseThrow(), 0))
                .extracting(point -> point.x().median(), point -> point.y().median())
                .containsExactly(tuple(32.0, 0.0), tuple(64.0, 0.3));
        assertThat(charts(Clock.WALL).convergence()).isEmpty();
        assertThat(charts(Clock.WALL).drawingCost()).isEmpty();
    }

    @Test
    void drawingCostStandsBesideItsBaselines() {
        results.add("rays", "", 1.0, 0, 0).walk = new Run.Walk(200, 50, 300, 1500, 5000, 1.5, 4, 4.5);
        Chart chart = charts(Clock.WALL).drawingCost().orElseThrow();
        assertThat(List.of(0, 1, 2))
                .extracting(panel -> points(chart, panel).get(0).y().median())
                .containsExactly(300.0, 1.5, 0.25);
        assertThat(chart.panels())
                .flatExtracting(Panel::rules)
                .extracting(Panel.Rule::label, Panel.Rule::value)
                .containsExactly(
                        tuple("no culling", 5000.0),
                        tuple("frustum only", 1500.0),
                        tuple("no culling", 4.5),
                        tuple("frustum only", 4.0));
    }

    @Test
    void meansOverLevelsLeaveOutWhatDidNotRunOnAll() {
        results.level("small", 10, null).add("rays", "", 1.0, 250, 0);
        results.add("easy only", "", 0.1, 0, 0);
        results.level("large", 900, null).add("rays", "", 4.0, 750, 0);
        Study study = results.study(Clock.WALL);

        Chart means = mainChart();
        assertThat(points(means, 0))
                .extracting(point -> point.x().median(), point -> point.y().median())
                .containsExactly(tuple(5.0, 0.5));
        assertThat(means.caption()).contains("on every level: easy only.");
        assertThat(points(
                        new ScalingCharts(study)
                                .againstCells(List.of(study.time()))
                                .orElseThrow(),
                        0))
                .extracting(point -> point.x().median(), point -> point.y().median())
                .containsExactly(tuple(10.0, 1.0), tuple(900.0, 4.0), tuple(10.0, 0.1));
    }

    @Test
    void objectsAndAreaHaveTheirOwnDenominatorsAndBands() {
        results.level("one", 100, new StoredLevel.Bracket(800, 808, List.of()));
        MadeUpResults.Trial rays = results.add("rays", "", 1.0, 0, 0);
        rays.samples = 64L;
        rays.proven = new Run.Proven(80, 0, 8, 0, 800, null, 0, null);
        rays.byObjects = new Run.ByObjects(31, 40, 10, 0, 1, 1);
        rays.byArea = new Run.ByArea(7.5, 8, 0.5, 0, 1, 0);

        for (Optional<Chart> chart :
                List.of(charts(Clock.WALL).objectsAndArea(), charts(Clock.WALL).objectsAndAreaConvergence())) {
            assertThat(chart.orElseThrow().withoutEmptyPanels().panels())
                    .extracting(
                            panel -> panel.y().title(),
                            panel -> panel.series().get(0).points().get(0).y().median(),
                            panel -> panel.band().orElseThrow().label())
                    .containsExactly(
                            tuple("Proven missed objects", 0.25, "undecided objects, 5%"),
                            tuple("Proven missed area", 0.0625, "undecided area, 12.5%"));
        }
    }
}
