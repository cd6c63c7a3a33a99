package org.pvsbench.harness.cli;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Progress;

/** Gives advice, once and early, when the reference looks set to take minutes. */
final class SlowReference {
    /** Before this the pace is no guide. */
    private static final double FIRST_LOOK_SECONDS = 5;

    private static final double LONG_SECONDS = 90;
    /** The hardest cells can come last, so a run that has lasted this long gets the advice whatever its pace. */
    private static final double PATIENCE_SECONDS = 45;

    private final Runnable advise;
    private final LongSupplier nanoTime;
    private final AtomicBoolean advised = new AtomicBoolean();

    SlowReference(Runnable advise, LongSupplier nanoTime) {
        this.advise = advise;
        this.nanoTime = nanoTime;
    }

    /** For one run of the reference. Its clock starts at the first report, after the level has been opened. */
    Progress watching(Progress shown) {
        AtomicReference<@Nullable Long> startNanos = new AtomicReference<>();
        return (stage, done, total) -> {
            long now = nanoTime.getAsLong();
            double seconds = (now - Objects.requireNonNullElse(startNanos.compareAndExchange(null, now), now)) / 1e9;
            boolean looksLong = seconds > FIRST_LOOK_SECONDS && done > 0 && seconds * total / done > LONG_SECONDS;
            if ((looksLong || seconds > PATIENCE_SECONDS) && !advised.getAndSet(true)) {
                advise.run();
            }
            shown.report(stage, done, total);
        };
    }
}
