package org.pvsbench.proof.refute;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.chain.MatrixGame;
import org.pvsbench.proof.checker.ChainCase;
import org.pvsbench.proof.checker.ProofStep.End;
import org.pvsbench.proof.checker.ProofStep.Refute;
import org.pvsbench.proof.checker.ProofStep.Term;

/** A case with the conditions that some of its lines may break, and the weights that refute it if there are any. */
final class WeighedCase {
    /** Keeps ten bits of a weight, which is nearly always enough and compresses far better. */
    private static final int SHORT_WEIGHT = 0xFFFF_C000;

    /** A condition, with its upper bound for each pair of corners. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read only here.
    private record Table(int place, int condition, double[] bounds) {}

    private final ChainCase chain;
    private final List<Table> tables = new ArrayList<>();
    private double[] hardestLines = {};
    private @Nullable Refute refutation;

    private WeighedCase(ChainCase chain) {
        this.chain = chain;
    }

    /** Weighs all conditions afresh. */
    static WeighedCase of(ChainCase chain) {
        WeighedCase weighed = new WeighedCase(chain);
        for (int place = 0; place < chain.length(); place++) {
            boolean atEnd = place == 0 || place == chain.length() - 1;
            // Lines between the two windows clear those windows' own edges.
            weighed.add(place, ChainCase.FORWARD, atEnd ? ChainCase.FIRST_EDGE : chain.conditionCount(place));
        }
        return weighed.solved();
    }

    /** Weighs a case that has one exit more than this, keeping the tables of the others. */
    WeighedCase grownTo(ChainCase longer, End end) {
        int place = longer.placeAtGap(end);
        WeighedCase weighed = new WeighedCase(longer);
        weighed.add(place, ChainCase.AFTER_FIRST, longer.conditionCount(place));
        for (Table table : weighed.refutation == null ? tables : List.<Table>of()) {
            weighed.tables.add(
                    table.place() < place ? table : new Table(table.place() + 1, table.condition(), table.bounds()));
        }
        return weighed.solved();
    }

    ChainCase chain() {
        return chain;
    }

    @Nullable
    Refute refutation() {
        return refutation;
    }

    /** The weight of each pair of corners in the blend of lines that comes nearest to passing; empty if all pass. */
    double[] hardestLines() {
        return hardestLines;
    }

    private void add(int place, int firstCondition, int conditionCount) {
        for (int condition = firstCondition; condition < conditionCount && refutation == null; condition++) {
            double[] bounds = chain.upperBounds(place, condition);
            int negatives = 0;
            for (double bound : bounds) {
                negatives += bound < 0 ? 1 : 0;
            }
            if (negatives == bounds.length) {
                refutation = new Refute(List.of(new Term(place, condition, 1)));
            } else if (negatives > 0) {
                tables.add(new Table(place, condition, bounds));
            }
        }
    }

    private WeighedCase solved() {
        if (refutation != null || tables.isEmpty()) {
            return this;
        }
        MatrixGame game = new MatrixGame(tables.stream().map(Table::bounds).toList());
        game.solve();
        hardestLines = game.columnWeights();
        if (game.value() < 0) {
            double[] weights = game.rowWeights();
            for (int keptBits : new int[] {SHORT_WEIGHT, -1}) {
                List<Term> terms = terms(weights, keptBits);
                if (chain.isRefutedBy(terms)) {
                    refutation = new Refute(terms);
                    break;
                }
            }
        }
        return this;
    }

    /** The greatest weight becomes 1. */
    private List<Term> terms(double[] weights, int keptBits) {
        double greatest = 0;
        for (double weight : weights) {
            greatest = Math.max(greatest, weight);
        }
        List<Term> terms = new ArrayList<>();
        for (int row = 0; row < weights.length; row++) {
            float weight = Float.intBitsToFloat(Float.floatToIntBits((float) (weights[row] / greatest)) & keptBits);
            if (weight > 0) {
                terms.add(new Term(tables.get(row).place(), tables.get(row).condition(), weight));
            }
        }
        return terms;
    }
}
