package org.pvsbench.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContextTest {
    @Test
    void mapListsItsValuesInOrder() {
        try (Context context = new Context(1, 7)) {
            assertThat(context.map(500, item -> item))
                    .isEqualTo(IntStream.range(0, 500).boxed().toList());
        }
    }

    @Test
    void runsEachItemOnce() {
        AtomicIntegerArray runs = new AtomicIntegerArray(1000);
        try (Context context = new Context(1, 7)) {
            context.forEach(runs.length(), runs::incrementAndGet);
        }
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(1);
    }

    @Test
    void aFailureOnAnyThreadReachesTheCaller() {
        try (Context context = new Context(1, 7)) {
            assertThatThrownBy(() -> context.forEach(1000, item -> {
                        if (item == 500) {
                            throw new OutOfMemoryError("item 500");
                        }
                    }))
                    .hasMessage("item 500");
        }
    }

    @Test
    void neighbouringSeedsAndItemsShareNoNumbers() {
        assertThat(IntStream.range(0, 400)
                        .mapToLong(i -> new Context(i / 20, 1).random(i % 20).nextLong()))
                .doesNotHaveDuplicates();
    }

    @Test
    void cancellingReachesChildrenButNotParents() {
        Context parent = new Context(1, 1);
        parent.child().cancel();
        assertThatCode(parent::checkCancelled).doesNotThrowAnyException();
        parent.cancel();
        assertThatThrownBy(parent.child()::checkCancelled).isInstanceOf(CancellationException.class);
    }
}
