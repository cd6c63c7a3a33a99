package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.io.BadInputException;

/** Makes what a {@link Request} asks for. What was asked for by name is never left out in silence. */
record RequestedExhibit(Request request, Study study) {

    /** It is made at once, so that a fault shows before any file is written. */
    static void addTo(ExhibitWriter writer, Request request, ResultsFolder results, Clock clock) {
        try {
            Study study = Study.of(results.levels(), results.runs(), clock, request.selection());
            if (study.settings().isEmpty()) {
                throw new BadInputException("none of its series has a result on its levels");
            }
            new RequestedExhibit(request, study).addTo(writer);
        } catch (BadInputException e) {
            throw new BadInputException("cannot make '" + request.name() + "': " + e.getMessage(), e);
        }
    }

    private void addTo(ExhibitWriter writer) {
        Request.Content content = request.content();
        if (content instanceof Request.ByLevels table) {
            Representatives chosen = Representatives.of(study, table.limit().map(this::budget));
            if (chosen.tracks().isEmpty()) {
                throw new BadInputException(
                        "no setting finished" + (table.limit().isPresent() ? " within the budget" : ""));
            }
            List<Measure> measures =
                    measures(table.measures(), study::has, study.time(), Measures.MISSED, Measures.EXTRA);
            add(writer, new MethodsTable(study, chosen, measures, table.withIntervals()).table());
        } else if (content instanceof Request.Between between) {
            DifferenceTable table = new DifferenceTable(study, between.limit().map(this::budget));
            add(
                    writer,
                    table.table(measures(
                            between.measures(), table::canCompare, Measures.MISSED, Measures.EXTRA, study.time())));
        } else {
            Chart chart = chart(content);
            writer.figure(request.name(), request.typesetting(), () -> Optional.of(chart));
        }
    }

    private Chart chart(Request.Content content) {
        if (content instanceof Request.TradeOffs figure) {
            Measure x = measure(figure.x());
            List<Measure> ys = measures(figure.y(), study::has, Measures.MISSED, Measures.EXTRA);
            String subject = (ys.size() == 1 ? ys.get(0).axis().title() : "Trade-offs") + " against "
                    + Phrases.inSentence(x.axis().title());
            return new TradeOff(study, x, ys)
                    .chart(subject, "", figure.withRings())
                    .map(chart -> figure.y().isEmpty() ? chart.withoutEmptyPanels() : chart)
                    .orElseThrow(() -> new BadInputException("no setting has its measures on all its levels"));
        }
        if (content instanceof Request.OverViewers) {
            return new ViewersChart(study)
                    .chart()
                    .orElseThrow(() -> new BadInputException("no setting has its viewers' misses on all its levels"));
        }
        ScalingCharts charts = new ScalingCharts(study);
        if (content instanceof Request.AgainstCells figure) {
            return charts.againstCells(measures(figure.y(), study::has, study.time()))
                    .orElseThrow(() -> new BadInputException("it takes timed results on two levels or more"));
        }
        return charts.speedUp().orElseThrow(() -> new BadInputException("no series ran on several counts of threads"));
    }

    private void add(ExhibitWriter writer, Table table) {
        writer.table(request.name(), request.typesetting(), Optional.of(table));
    }

    /** Those named or, if there are none, those of the usual ones that can be shown. */
    private List<Measure> measures(List<String> names, Predicate<Measure> canBeShown, Measure... usual) {
        List<Measure> shown = Stream.of(usual).filter(canBeShown).toList();
        return names.isEmpty()
                ? shown.isEmpty() ? List.of(usual) : shown
                : names.stream().distinct().map(this::measure).toList();
    }

    private Measure measure(String name) {
        Measure measure = Measures.named(name, study.clock());
        if (!study.has(measure)) {
            throw new BadInputException("none of its trials has the measure '" + name + "'");
        }
        return measure;
    }

    private EqualEffort budget(Request.Limit limit) {
        return new EqualEffort(measure(limit.measure()), limit.most());
    }
}
