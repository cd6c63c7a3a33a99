package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.MeshWitnessCsv;
import org.pvsbench.harness.results.certificate.WitnessCsv;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Scene;

/**
 * What the exact checker makes of a file of witnesses.
 *
 * @param faults one for each false witness
 * @param proven the pairs that the others show to be visible
 */
record WitnessCheck(int count, List<String> faults, VisibilityMatrix proven) {
    private static final int MOST_FAULTS_SHOWN = 20;

    static WitnessCheck of(Scene scene, Path file, Context context) throws IOException {
        if (scene.mesh().isPresent()) {
            List<MeshWitnessCsv.NumberedWitness> rows = MeshWitnessCsv.readRows(file);
            MeshWitnessChecker checker = new MeshWitnessChecker(scene.requireMesh());
            return of(scene, rows, context, (row, proven) -> {
                Optional<String> fault = checker.fault(row.witness());
                if (fault.isEmpty()) {
                    proven.add(row.witness().viewer(), row.witness().triangle());
                }
                return fault.map(cause -> file + ", row " + row.number() + ": " + cause);
            });
        }
        return of(scene, WitnessCsv.readRows(file), context, (row, proven) -> {
            Optional<String> fault = WitnessChecker.fault(scene.graph(), row.witness());
            if (fault.isEmpty()) {
                List<Integer> cells = row.witness().cells();
                Row along = Row.of(cells.stream().mapToInt(Integer::intValue).toArray());
                cells.forEach(viewer -> proven.addAll(viewer, along));
            }
            return fault.map(cause -> file + ", row " + row.number() + ": " + cause);
        });
    }

    /** The check gives a row's fault, or else adds the pairs that it proves. */
    private static <R> WitnessCheck of(
            Scene scene, List<R> rows, Context context, BiFunction<R, MatrixBuilder, Optional<String>> check) {
        MatrixBuilder proven = new MatrixBuilder(scene.shape());
        context.beginStage("checking witnesses", rows.size());
        List<String> faults = context.map(rows.size(), item -> check.apply(rows.get(item), proven)).stream()
                .flatMap(Optional::stream)
                .toList();
        return new WitnessCheck(rows.size(), faults, proven.build());
    }

    void print(PrintWriter out) {
        printFirst(faults, out);
        out.printf(
                Locale.ROOT,
                "%,d of %,d witnesses hold, and prove %,d pairs visible.%n",
                count - faults.size(),
                count,
                proven.pairCount());
    }

    /** Says how many pairs of a lower bound have no witness, and returns whether all have one. */
    boolean printCoverage(VisibilityMatrix claimed, Path file, PrintWriter out) {
        long unproven = claimed.minus(proven).pairCount();
        out.printf(Locale.ROOT, "%,d of the %,d pairs of %s have no witness.%n", unproven, claimed.pairCount(), file);
        return unproven == 0;
    }

    static void printFirst(List<String> faults, PrintWriter out) {
        faults.stream().limit(MOST_FAULTS_SHOWN).forEach(out::println);
        if (faults.size() > MOST_FAULTS_SHOWN) {
            out.printf(Locale.ROOT, "... and %,d more.%n", faults.size() - MOST_FAULTS_SHOWN);
        }
    }
}
