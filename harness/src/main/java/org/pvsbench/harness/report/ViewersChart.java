package org.pvsbench.harness.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.stats.Estimate;

/** The distribution of misses over the viewers: a curve through its percentiles for each method, at one setting. */
record ViewersChart(Study study) {

    /** Absent if no setting has the percentiles on every level. */
    Optional<Chart> chart() {
        Measure worst = Objects.requireNonNull(Measures.VIEWER_MISSES.get(100));
        List<Series> series = Representatives.of(study, Optional.empty()).tracks().stream()
                .filter(track -> track.stops().size() == study.levels().size() && worst.isKnown(track))
                .map(ViewersChart::curve)
                .toList();
        Axis ofWorst = worst.axisOver(study);
        String title = (study.isProven() ? "Proven misses" : "Misses") + " of one viewer";
        Panel panel = Panel.of(Axis.logarithmic(title, ofWorst.detail(), Unit.SHARE), series);
        String caption = Phrases.sentences(
                "Each method at one setting. A point says that this share of the viewers that should see anything miss no more than that share of what each should see; the last is the worst viewer.",
                study.basis(),
                study.sampling());
        Axis x = Axis.linear("Viewers", "from the fewest misses to the most", Unit.SHARE);
        return series.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(study.title("Misses over the viewers"), caption, x, List.of(panel), ""));
    }

    private static Series curve(Track track) {
        List<Point> points = Measures.VIEWER_MISSES.entrySet().stream()
                .map(percentile -> new Point(
                        track.first().spec(),
                        Estimate.exactly(percentile.getKey() / 100.0),
                        percentile.getValue().of(track).orElseThrow(),
                        Point.Role.JOINED))
                .toList();
        return new Series(track.first().fullName(), "", track.method().style(), points);
    }
}
