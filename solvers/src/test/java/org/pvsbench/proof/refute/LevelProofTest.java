package org.pvsbench.proof.refute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.proof.checker.ProofStep;
import org.pvsbench.proof.checker.ProofStep.Refute;
import org.pvsbench.proof.checker.ProofStep.Term;
import org.pvsbench.proof.checker.UpperBoundChecker;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class LevelProofTest {
    private static final PortalGraph ROOMS =
            Levels.open("builtin:rooms:cells=60").graph();
    private static final VisibilityMatrix TRUTH = truthOf(ROOMS);
    private static final LevelProof PROOF = prove(ROOMS, TRUTH).proof();

    @ParameterizedTest
    @ValueSource(strings = {"zigzag", "hairline", "thin-cell", "coplanar", "round-portal", "one-cell"})
    void provesTheSmallCases(String name) {
        assertProvesTheTruth(
                Levels.open(TestFiles.smallCase(name + ".prt").toString()).graph());
    }

    @Property(seed = "5", tries = 10)
    void provesRandomLevels(@ForAll long seed) {
        assertProvesTheTruth(RandomScenes.scene(seed).graph());
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake/e1m7.bsp", "quake/dm3.bsp", "quake/e1m1.bsp"})
    void provesARealLevel(String name) {
        assertProvesTheTruth(Levels.open(TestFiles.corpus(name).toString()).graph());
    }

    /** The prover tries every step that the checker allows, so a rule that hid a true line would show here. */
    @Property(seed = "6", tries = 5)
    void noVisiblePairCanBeRefuted(@ForAll long seed) {
        PortalGraph graph = RandomScenes.scene(seed).graph();
        VisibilityMatrix nothing = new MatrixBuilder(graph.cellCount()).build();
        assertThat(prove(graph, nothing).upper()).isEqualTo(truthOf(graph));
    }

    @Test
    void rejectsABoundThatHidesOneVisiblePair() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 8; trial++) {
            int viewer = random.nextInt(ROOMS.cellCount());
            int[] seen = TRUTH.targetsOf(viewer).stream()
                    .filter(cell -> cell != viewer)
                    .toArray();
            MatrixBuilder pair = new MatrixBuilder(ROOMS.cellCount());
            pair.add(viewer, seen[random.nextInt(seen.length)]);
            assertThat(faults(ROOMS, TRUTH.minus(pair.build()), PROOF)).isNotEmpty();
        }
    }

    @Test
    void rejectsAProofWithOneRefutationDroppedOrChanged() throws IOException {
        UpperBoundChecker checker = new UpperBoundChecker(ROOMS, TRUTH);
        List<UnaryOperator<List<Term>>> changes = List.of(
                terms -> terms.subList(1, terms.size()),
                terms -> terms.stream()
                        .map(term -> new Term(term.place(), term.condition(), -term.weight()))
                        .toList(),
                terms -> terms.stream()
                        .map(term -> new Term(term.place(), term.condition(), Float.NaN))
                        .toList(),
                terms -> terms.stream()
                        .map(term -> new Term(term.place(), 1000, term.weight()))
                        .toList(),
                terms -> List.of(new Term(0, 1, 1)));
        int changed = 0;
        for (int viewer = 0; viewer < ROOMS.cellCount(); viewer += 5) {
            List<ProofStep> steps = stepsOf(viewer);
            assertThat(checker.fault(viewer, packed(steps))).isEmpty();
            for (int at = 0; at < steps.size(); at += 1 + steps.size() / 4) {
                List<ProofStep> forged = new ArrayList<>(steps);
                ProofStep dropped = forged.remove(at);
                assertThat(checker.fault(viewer, packed(forged))).isPresent();
                if (dropped instanceof Refute refute) {
                    forged.add(
                            at,
                            new Refute(changes.get(changed++ % changes.size()).apply(refute.terms())));
                    assertThat(checker.fault(viewer, packed(forged))).isPresent();
                }
            }
        }
        assertThat(changed).isGreaterThan(changes.size());
    }

    @Test
    void aFileHoldsTheProofAndIsRefusedIfCutShort(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("proof.bin");
        PROOF.write(file);
        assertThat(faults(ROOMS, TRUTH, LevelProof.read(file))).isEmpty();
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 1));
        assertThatThrownBy(() -> LevelProof.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cut short");
    }

    private static void assertProvesTheTruth(PortalGraph graph) {
        VisibilityMatrix truth = truthOf(graph);
        LevelProver.Proven proven = prove(graph, truth);
        assertThat(proven.upper()).isEqualTo(truth);
        assertThat(faults(graph, truth, proven.proof())).isEmpty();
    }

    private static List<ProofStep> stepsOf(int viewer) throws IOException {
        List<ProofStep> steps = new ArrayList<>();
        try (DataInputStream in = PROOF.stepsOf(viewer)) {
            for (in.mark(1); in.read() >= 0; in.mark(1)) {
                in.reset();
                steps.add(ProofStep.read(in));
            }
        }
        return steps;
    }

    private static DataInputStream packed(List<ProofStep> steps) {
        LevelProof.PartWriter part = new LevelProof.PartWriter();
        part.add(steps);
        return new LevelProof(List.of(part.finish())).stepsOf(0);
    }

    private static VisibilityMatrix truthOf(PortalGraph graph) {
        try (Context context = new Context(1, 1)) {
            return Certifier.certify(graph, Budget.DEFAULT, context).lower();
        }
    }

    private static LevelProver.Proven prove(PortalGraph graph, VisibilityMatrix claimed) {
        try (Context context = new Context(1, 2)) {
            return LevelProver.prove(graph, claimed, context);
        }
    }

    private static List<String> faults(PortalGraph graph, VisibilityMatrix upper, LevelProof proof) {
        try (Context context = new Context(1, 2)) {
            return proof.faults(graph, upper, context);
        }
    }
}
