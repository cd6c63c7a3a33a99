package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Progress;

class ProgressTest {
    private final StringWriter err = new StringWriter();
    private long seconds;

    private long nanos() {
        return seconds * 1_000_000_000;
    }

    private void workAtOneItemASecond(Progress progress, int items, int total) {
        for (int done = 0; done <= items; done++, seconds++) {
            progress.report("flooding", done, total);
        }
    }

    @Test
    void aPipeGetsAPlainLineNowAndThen() {
        workAtOneItemASecond(
                new ProgressPrinter(new PrintWriter(err, true), true, false, this::nanos).of("dm3"), 12, 20);
        assertThat(err.toString().lines())
                .containsExactly("dm3, flooding: 25%, about 15 s left", "dm3, flooding: 50%, about 10 s left");
    }

    @Test
    void aTerminalIsLeftCleanWhenTheStageEnds() {
        workAtOneItemASecond(new ProgressPrinter(new PrintWriter(err, true), true, true, this::nanos), 2, 2);
        String line = "flooding: 50%, about 1 s left";
        assertThat(err).hasToString(line + "\r" + " ".repeat(line.length()) + "\r");
    }

    @Test
    void aSlowReferenceIsNoticedEarlyAndOnce() {
        List<Long> advisedAt = new ArrayList<>();
        SlowReference watch = new SlowReference(() -> advisedAt.add(seconds), this::nanos);

        Progress afterSlowOpening = watch.watching(Progress.NONE);
        seconds += 100;
        workAtOneItemASecond(afterSlowOpening, 30, 30);
        assertThat(advisedAt).isEmpty();

        seconds = 0;
        workAtOneItemASecond(watch.watching(Progress.NONE), 100, 600);
        assertThat(advisedAt).containsExactly(6L);
    }
}
