package org.pvsbench.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Both kinds of row against a {@link BitSet}, from a few scattered targets to nearly all. */
class RowTest {
    private static final int TARGETS = 20_000;

    static BitSet randomTargets(SplittableRandom random, int targetCount) {
        int start = random.nextInt(targetCount);
        int end = random.nextBoolean() ? targetCount : random.nextInt(start, targetCount) + 1;
        BitSet targets = new BitSet();
        random.ints((1 << random.nextInt(11)) - 1, start, end).forEach(targets::set);
        return targets;
    }

    private static Row combined(BitSet one, BitSet other, BiConsumer<BitSet, BitSet> operation) {
        BitSet result = (BitSet) one.clone();
        operation.accept(result, other);
        return Row.of(result);
    }

    @Property(seed = "1", tries = 60)
    void aRowAnswersAsABitSetDoes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet plain = randomTargets(random, TARGETS);
        Row row = Row.of(plain);

        assertThat(row.toBitSet()).isEqualTo(plain);
        assertThat(row).isEqualTo(Row.of(plain.stream().toArray()));
        assertThat(row.size()).isEqualTo(plain.cardinality());
        assertThat(row.last()).isEqualTo(plain.length() - 1);
        assertThat(IntStream.range(0, TARGETS + 100)
                        .filter(at -> row.contains(at) != plain.get(at) || row.next(at) != plain.nextSetBit(at)))
                .isEmpty();
        assertThat(DenseRows.decode(DenseRows.encode(row, TARGETS / 8), TARGETS))
                .isEqualTo(row);
    }

    @Property(seed = "2", tries = 60)
    void rowsCombineAsBitSetsDo(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet one = randomTargets(random, TARGETS);
        BitSet other = randomTargets(random, TARGETS);

        assertThat(Row.of(one).and(Row.of(other))).isEqualTo(combined(one, other, BitSet::and));
        assertThat(Row.of(one).or(Row.of(other))).isEqualTo(combined(one, other, BitSet::or));
        assertThat(Row.of(one).xor(Row.of(other))).isEqualTo(combined(one, other, BitSet::xor));
        assertThat(Row.of(one).minus(Row.of(other))).isEqualTo(combined(one, other, BitSet::andNot));
    }

    @Property(seed = "3", tries = 60)
    void aMutableRowKeepsItsTargetsAsItGrows(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet plain = randomTargets(random, TARGETS);
        MutableRow row = new MutableRow(TARGETS);
        row.addAll(Row.of(plain));
        for (int target : random.ints(40, 0, TARGETS).toArray()) {
            assertThat(row.add(target)).isEqualTo(!plain.get(target));
            plain.set(target);
            int gone = Math.max(0, plain.nextSetBit(random.nextInt(TARGETS)));
            assertThat(row.remove(gone)).isEqualTo(plain.get(gone));
            plain.clear(gone);
        }

        assertThat(row.toRow()).isEqualTo(Row.of(plain));
        assertThat(IntStream.range(0, TARGETS).filter(at -> row.contains(at) != plain.get(at)))
                .isEmpty();
        assertThatThrownBy(() -> row.add(TARGETS)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void eachPairIsNewToOneThreadOnly() {
        MatrixBuilder builder = new MatrixBuilder(100, 1_000_000);
        LongAdder added = new LongAdder();
        IntStream.range(0, 8).parallel().forEach(thread -> {
            for (int step = 0; step < 10_000; step++) {
                added.add(builder.add(1, step * 97) ? 1 : 0);
            }
        });

        assertThat(added.sum()).isEqualTo(10_000).isEqualTo(builder.build().pairCount());
    }

    /** Dense rows would take 10 terabytes. */
    @Test
    void scatteredPairsCostWhatTheyHold() {
        int targets = 2_000_000_000;
        MatrixBuilder builder = new MatrixBuilder(40_000, targets);
        for (int viewer = 0; viewer < 40_000; viewer++) {
            builder.addAll(viewer, Row.of(viewer, targets - 1 - viewer));
        }
        VisibilityMatrix matrix = builder.build();

        assertThat(matrix.pairCount()).isEqualTo(80_000);
        assertThat(matrix.minus(matrix).pairCount()).isZero();
        assertThat(MatrixFiles.compactBytes(matrix)).hasSizeLessThan(80_000);
    }
}
