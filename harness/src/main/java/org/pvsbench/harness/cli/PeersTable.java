package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.pvsbench.harness.run.peers.PeerTimer.Standing;
import org.pvsbench.matrix.VisibilityMatrix;

/** The outcome of {@code peers}. Speeds are against the first entrant on the same level. */
final class PeersTable {
    private final int limitSeconds;
    private final String unit;
    private final List<Row> rows = new ArrayList<>();

    private record Row(String level, Standing standing, Standing first, VisibilityMatrix witnessed) {
        String program() {
            return standing.entrant().name();
        }

        Optional<Double> speed() {
            return first.seconds().flatMap(slow -> standing.seconds().map(own -> slow.median() / own.median()));
        }
    }

    PeersTable(int limitSeconds, String unit) {
        this.unit = unit;
        this.limitSeconds = limitSeconds;
    }

    void add(String level, List<Standing> standings, VisibilityMatrix witnessed) {
        standings.forEach(standing -> rows.add(new Row(level, standing, standings.get(0), witnessed)));
    }

    void print(PrintWriter out) {
        TextTable<Row> table = new TextTable<>();
        table.column("", "level", Row::level);
        table.column(
                "median",
                unit,
                row -> row.standing()
                        .seconds()
                        .map(time -> decimal(time.median()))
                        .orElse("over " + limitSeconds));
        table.column(
                "95% interval",
                "or range",
                row -> row.standing()
                        .seconds()
                        .map(time -> decimal(time.low()) + "-" + decimal(time.high()))
                        .orElse(""));
        table.column(
                "times", "as fast", row -> row.speed().map(PeersTable::decimal).orElse(""));
        table.column(
                "visible",
                "pairs",
                row -> row.standing()
                        .answer()
                        .map(answer -> ScoreTable.count(answer.pairCount()))
                        .orElse(""));
        table.column(
                "proven",
                "missed",
                row -> row.standing()
                        .answer()
                        .map(answer ->
                                ScoreTable.count(row.witnessed().minus(answer).pairCount()))
                        .orElse(""));
        table.column("", "program", Row::program);
        table.print(rows, out);
        out.println();
        rows.stream().map(Row::program).distinct().skip(1).forEach(program -> printMean(program, out));
        out.flush();
    }

    private void printMean(String program, PrintWriter out) {
        double[] speeds = rows.stream()
                .filter(row -> row.program().equals(program))
                .flatMap(row -> row.speed().stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
        if (speeds.length > 0) {
            out.println(program + " is " + decimal(StatUtils.geometricMean(speeds)) + " times as fast as "
                    + rows.get(0).program() + " (geometric mean over the levels that both finished: " + speeds.length
                    + ")");
        }
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
