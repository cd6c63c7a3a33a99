package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.io.BadInputException;

/** The size of the difference between two methods, with its interval, on each level and over all. */
final class DifferenceTable {
    private final Study study;
    private final Representatives chosen;
    private final Track first;
    private final Track second;

    /** @param study of the two methods alone */
    DifferenceTable(Study study, Optional<EqualEffort> budget) {
        this.study = study;
        chosen = Representatives.of(study, budget);
        if (chosen.tracks().size() != 2) {
            throw new BadInputException("a difference takes two series that finished"
                    + (budget.isPresent() ? " within the budget" : "") + ", not "
                    + chosen.tracks().stream()
                            .map(track -> "'" + track.method().name() + "'")
                            .toList());
        }
        first = chosen.tracks().get(0);
        second = chosen.tracks().get(1);
    }

    boolean canCompare(Measure measure) {
        return (!measure.kind().dependsOnMachine()
                        || first.method().machine() == second.method().machine())
                && !new Contrast(first, second, measure).meetings().isEmpty();
    }

    /** Its claim is about the first of the measures. */
    Table table(List<Measure> measures) {
        for (Measure measure : measures) {
            if (!canCompare(measure)) {
                throw new BadInputException(
                        "the " + Phrases.inSentence(measure.axis().title()) + " of '"
                                + first.method().name() + "' and '"
                                + second.method().name() + "' cannot be compared: they must both have it on some level"
                                + (measure.kind().dependsOnMachine() ? ", from the same kind of machine" : ""));
            }
        }
        int skipped = measures.size() == 1 ? 1 : 0;
        List<String> headings = List.of("Measure", "Level", "A", "B", "A against B");
        return new Table(
                study.title(first.method().name() + " (A) against "
                        + second.method().name() + " (B)"),
                caption(measures),
                headings.subList(skipped, headings.size()),
                2 - skipped,
                measures.stream().map(measure -> group(measure, skipped)).toList(),
                claim(measures.get(0)));
    }

    private Table.Group group(Measure measure, int skipped) {
        Contrast contrast = new Contrast(first, second, measure);
        String name = measure.axisOnEachLevel(study).title()
                + (contrast.isRatio() ? ", A ÷ B" : ", A − B" + unitOf(measure, " in "));
        List<Estimate> onLevels = contrast.onEachLevel();
        List<List<String>> rows = new ArrayList<>();
        for (Track.Meeting meeting : contrast.meetings()) {
            rows.add(List.of(
                    name,
                    meeting.own().level().name(),
                    measure.format(measure.median(meeting.own())),
                    measure.format(measure.median(meeting.theirs())),
                    cell(onLevels.get(rows.size()), measure)));
        }
        if (rows.size() > 1) {
            rows.add(List.of(name, "these levels", "", "", cell(contrast.overTheseLevels(), measure)));
        }
        if (onLevels.size() >= Estimate.FEWEST_FOR_CONFIDENCE) {
            rows.add(List.of(name, "a typical level", "", "", cell(contrast.onTypicalLevel(), measure)));
        }
        return new Table.Group(
                rows.stream().map(row -> row.subList(skipped, row.size())).toList());
    }

    private String claim(Measure measure) {
        Contrast contrast = new Contrast(first, second, measure);
        Estimate overall = contrast.overTheseLevels();
        int levels = contrast.meetings().size();
        String where = levels == 1
                ? "On " + contrast.meetings().get(0).own().level().name()
                : "Over these " + levels + " levels";
        String what = Phrases.inSentence(measure.axisOnEachLevel(study).title());
        String size = number(overall.median(), measure);
        String finding = contrast.isRatio()
                ? first.method().name() + " needs " + size + " times the " + what + " of "
                        + second.method().name()
                : first.method().name() + " differs from " + second.method().name() + " in " + what + " by " + size
                        + unitOf(measure, " ");
        String doubt = overall.count() == 1
                ? "one trial, so no interval"
                : Shares.percent(overall.confidence()) + " interval " + number(overall.low(), measure) + " to "
                        + number(overall.high(), measure) + ", from " + overall.count() + " pairs of trials";
        return where + ", " + finding + " (" + doubt + ").";
    }

    private String caption(List<Measure> measures) {
        Measure only = measures.get(0);
        return Phrases.sentences(
                measures.size() == 1
                        ? only.axisOnEachLevel(study).fullTitle()
                                + (only.kind().isCost() ? ", with A ÷ B." : ", with A − B" + unitOf(only, " in ") + ".")
                        : "",
                chosen.meaning(),
                "The two are paired seed by seed.",
                study.sampling(),
                "The row for these levels is a mean over them, geometric for ratios; its interval shows what other seeds could give, and says nothing of other levels.",
                study.levels().size() >= Estimate.FEWEST_FOR_CONFIDENCE
                        ? "The row for a typical level is their median; its interval holds for other levels as far as these are a fair sample."
                        : "",
                study.basis(),
                study.conditions(),
                study.failures());
    }

    private static String cell(Estimate value, Measure measure) {
        return number(value.median(), measure)
                + (value.hasSpread()
                        ? " [" + number(value.low(), measure) + ", " + number(value.high(), measure) + "]"
                        : "");
    }

    private static String number(double value, Measure measure) {
        String digits = Unit.NUMBER.format(Math.abs(measure.axis().unit() == Unit.SHARE ? 100 * value : value));
        return measure.kind().isCost() || value == 0 ? digits : (value < 0 ? "−" : "+") + digits;
    }

    private static String unitOf(Measure measure, String before) {
        return measure.axis().unit() == Unit.SHARE ? before + "percentage points" : "";
    }
}
