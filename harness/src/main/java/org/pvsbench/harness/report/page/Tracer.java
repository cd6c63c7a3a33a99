package org.pvsbench.harness.report.page;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.method.flood.ChainTrace;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Chooses the chains along which the page can step through the flood. A chain from a cell serves every cell that it
 * passes, so each choice is the stretch of a line that passes most of the cells still unserved.
 */
final class Tracer {
    private static final int CHAINS_PER_QUESTION = 4;

    /** The flood clips nothing before a chain's second portal. */
    private static final int FEWEST_PORTALS = 2;

    private final PortalGraph graph;
    private final List<Witness> lines;
    private final List<List<Integer>> linesThroughCell;
    private final List<BitSet> servedFromCell;
    private final List<Trace> traces = new ArrayList<>();
    private int stepCount;

    /** Why does the viewer see these cells? */
    record Question(int viewer, BitSet targets) {}

    /** The flood along a line, from one place in its list of cells towards another. */
    record Trace(int line, int from, int to, List<TraceStep> steps) {}

    private record Stretch(int line, int from, int to, int targetsPassed) {}

    Tracer(PortalGraph graph, List<Witness> lines) {
        this.graph = graph;
        this.lines = lines;
        linesThroughCell = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(graph.cellCount())
                .toList();
        servedFromCell = Stream.generate(BitSet::new).limit(graph.cellCount()).toList();
        for (int line = 0; line < lines.size(); line++) {
            for (int cell : lines.get(line).cells()) {
                linesThroughCell.get(cell).add(line);
            }
        }
    }

    /** Answers the questions first, and then goes round all cells until the steps are spent or every pair is served. */
    List<Trace> trace(List<Question> questions, int mostSteps) {
        goRound(questions, CHAINS_PER_QUESTION, mostSteps);
        BitSet everyCell = new BitSet();
        everyCell.set(0, graph.cellCount());
        List<Question> ofAllCells = everyCell.stream()
                .mapToObj(cell -> new Question(cell, everyCell))
                .collect(Collectors.toCollection(ArrayList::new));
        // Cells with near numbers lie together, and the steps may not last a round.
        Collections.shuffle(ofAllCells, new Random(0));
        goRound(ofAllCells, Integer.MAX_VALUE, mostSteps);
        return traces;
    }

    private void goRound(List<Question> questions, int rounds, int mostSteps) {
        List<Question> open = questions;
        for (int round = 0; round < rounds && !open.isEmpty(); round++) {
            List<Question> stillOpen = new ArrayList<>();
            for (Question question : open) {
                Optional<Stretch> best = stepCount < mostSteps ? bestStretch(question) : Optional.empty();
                if (best.isPresent()) {
                    add(best.get());
                    stillOpen.add(question);
                }
            }
            open = stillOpen;
        }
    }

    private Optional<Stretch> bestStretch(Question question) {
        return linesThroughCell.get(question.viewer()).stream()
                .flatMap(line -> Stream.of(stretch(line, 1, question), stretch(line, -1, question)))
                .filter(stretch -> stretch.targetsPassed() > 0)
                .max(Comparator.comparingInt(Stretch::targetsPassed));
    }

    private Stretch stretch(int line, int direction, Question question) {
        List<Integer> cells = lines.get(line).cells();
        BitSet served = servedFromCell.get(question.viewer());
        int from = cells.indexOf(question.viewer());
        int to = from;
        int passed = 0;
        for (int at = from + FEWEST_PORTALS * direction; at >= 0 && at < cells.size(); at += direction) {
            if (question.targets().get(cells.get(at)) && !served.get(cells.get(at))) {
                to = at;
                passed++;
            }
        }
        return new Stretch(line, from, to, passed);
    }

    private void add(Stretch stretch) {
        Witness chain = chainOf(stretch);
        List<Integer> cells = chain.cells();
        cells.subList(FEWEST_PORTALS, cells.size()).forEach(servedFromCell.get(cells.get(0))::set);
        List<TraceStep> steps = ChainTrace.of(graph, chain).stream()
                .map(step -> TraceStep.of(step, graph.unit()))
                .toList();
        stepCount += steps.size();
        traces.add(new Trace(stretch.line(), stretch.from(), stretch.to(), steps));
    }

    private Witness chainOf(Stretch stretch) {
        Witness line = lines.get(stretch.line());
        int first = Math.min(stretch.from(), stretch.to());
        int last = Math.max(stretch.from(), stretch.to());
        List<Integer> cells = new ArrayList<>(line.cells().subList(first, last + 1));
        List<Integer> portals = new ArrayList<>(line.portals().subList(first, last));
        if (stretch.from() < stretch.to()) {
            return new Witness(line.start(), line.end(), cells, portals);
        }
        Collections.reverse(cells);
        Collections.reverse(portals);
        return new Witness(line.end(), line.start(), cells, portals);
    }
}
