package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Ranking;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.Verdict;

/** One level's trials as a table to read, each with its verdict. */
final class ScoreTable {
    private static final List<Double> ERROR_SHARES = List.of(0.10, 0.01);
    private static final int LONGEST_NAME = 44;

    private final StoredLevel level;
    private final List<Run> runs;
    private final Basis basis;
    private final Map<String, List<Run>> series;

    /** A trial, or the heading of a series. */
    private record Row(String name, @Nullable Run run) {}

    ScoreTable(StoredLevel level, List<Run> runs) {
        this.level = level;
        this.runs = runs;
        this.basis = Basis.of(level, runs);
        this.series = runs.stream().collect(Collectors.groupingBy(Run::label, LinkedHashMap::new, Collectors.toList()));
    }

    void print(PrintWriter out) {
        out.println(level.name() + ": " + contents());
        out.println(basis.explanation());
        out.println("Shares are of " + basis.denominator() + "."
                + (basis.isProven() ? "" : " --certify gives the true errors."));
        out.println();
        columns().print(rows(), out);
        out.println();
        List<String> standings = runs.size() > 2 ? standings() : List.of();
        standings.forEach(out::println);
        if (!standings.isEmpty()) {
            out.println();
        }
    }

    private String contents() {
        StoredLevel.MeshFacts mesh = level.mesh();
        if (mesh == null) {
            return counted(level.cells(), "cell") + ", " + counted(level.portals(), "portal")
                    + clearanceOf(level.clearance());
        }
        return counted(level.cells(), "view cell") + ", "
                + counted(level.shape().targetCount(), "triangle") + " in "
                + counted(mesh.objects(), "object") + ", back faces " + mesh.backFaces() + "\n"
                + "The tree of boxes that all methods share took " + seconds(mesh.treeSeconds())
                + " s, which is in none of their times.";
    }

    private List<String> standings() {
        Ranking ranking = new Ranking(basis, runs);
        Stream<String> fastest = ERROR_SHARES.stream()
                .flatMap(share -> ranking.fastestWithin(share).stream()
                        .map(run -> ranking.titleOfFastest(share) + ": " + (run.label() + " " + rungOf(run)).strip()));
        return Stream.concat(ranking.whyNoneIsFastest().stream(), fastest).toList();
    }

    private TextTable<Row> columns() {
        String kind = basis.isProven() ? "truly" : "";
        TextTable<Row> table = new TextTable<>();
        table.column("", "method", Row::name);
        table.column("", "seconds", ofResult(run -> seconds(run.requireWork().seconds())));
        table.column(
                "visible", "pairs", ofResult(run -> count(run.requireScores().visiblePairs())));
        table.column(kind, "missed", ofResult(run -> range(basis.errorsOf(run).missed())));
        table.column(kind, "extra", ofResult(run -> range(basis.errorsOf(run).extra())));
        table.column("worst cell", "(missed)", ofResult(run -> worstCell(basis.errorsOf(run))));
        table.column(
                "missed", "faces", ofResult(run -> count(basis.errorsOf(run).missedFaces())));
        if (level.mesh() == null) {
            addColumnsOfLevel(table);
        } else {
            addColumnsOfMesh(table);
        }
        table.column("", "verdict", row -> row.run() == null ? "" : Verdict.of(row.run(), basis));
        return table;
    }

    private static void addColumnsOfMesh(TextTable<Row> table) {
        table.column(
                "missed",
                "objects",
                ofPart(Run::byObjects, by -> range(Errors.Range.of(by.missedObjects(), by.undecidedMissedObjects()))));
        table.column(
                "missed",
                "area",
                ofPart(Run::byArea, by -> Shares.between(by.shareOf(by.missedArea()), by.mostMissedShare())));
        table.column("pixel", "error", ofPart(Run::pixels, pixels -> Shares.percent(pixels.pixelErrorMean())));
        table.column("worst", "camera", ofPart(Run::pixels, pixels -> Shares.percent(pixels.pixelErrorMax())));
    }

    private static void addColumnsOfLevel(TextTable<Row> table) {
        table.column("pixel", "error", ofPart(Run::pixels, pixels -> Shares.percent(pixels.pixelErrorMean())));
        table.column(
                "unsampled", "cells", ofResult(run -> count(run.requireWork().unsampledCells())));
        table.column("RLE", "bytes", ofResult(run -> count(run.requireScores().runLengthBytes())));
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        series.forEach((label, members) -> {
            if (members.size() == 1) {
                rows.add(new Row(shortened(label), members.get(0)));
            } else {
                rows.add(new Row(shortened(label), null));
                members.forEach(run -> rows.add(new Row(shortened("  " + rungOf(run)), run)));
            }
        });
        return rows;
    }

    /** The settings that tell a trial from the others of its series. */
    private String rungOf(Run run) {
        Map<String, String> varying = new LinkedHashMap<>(settingsOf(run));
        List<Run> members = series.getOrDefault(run.label(), List.of());
        varying.entrySet()
                .removeIf(setting -> members.stream()
                        .allMatch(other ->
                                setting.getValue().equals(settingsOf(other).get(setting.getKey()))));
        return Settings.join(varying);
    }

    private static Map<String, String> settingsOf(Run run) {
        return Settings.split(run.parameters(), slip -> {});
    }

    private static Function<Row, String> ofResult(Function<Run, String> cell) {
        return row -> row.run() == null || !row.run().isOk() ? "" : cell.apply(row.run());
    }

    /** Empty where the row has no such part. */
    private static <P> Function<Row, String> ofPart(Function<Run, @Nullable P> part, Function<P, String> cell) {
        return ofResult(run -> Optional.ofNullable(part.apply(run)).map(cell).orElse(""));
    }

    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME ? name : name.substring(0, LONGEST_NAME - 3) + "...";
    }

    private static String worstCell(Errors errors) {
        return errors.worstCell() == null ? "" : errors.worstCell() + " (" + count(errors.worstCellMissedPairs()) + ")";
    }

    static String range(Errors.Range range) {
        return count(range.least()) + (range.most() == range.least() ? "" : ".." + count(range.most()));
    }

    static String count(@Nullable Number number) {
        return number == null ? "" : String.format(Locale.ROOT, "%,d", number.longValue());
    }

    /** The words that add δ to a level's description. */
    static String clearanceOf(@Nullable Double clearance) {
        return clearance == null ? "" : ", clearance " + Parameter.format(clearance);
    }

    private static String counted(int number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String seconds(@Nullable Double seconds) {
        return seconds == null
                ? "-"
                : BigDecimal.valueOf(seconds).round(new MathContext(3)).toPlainString();
    }
}
