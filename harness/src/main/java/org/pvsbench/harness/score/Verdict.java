package org.pvsbench.harness.score;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.results.Run;

/** What a trial's scores come to, in words. */
public final class Verdict {
    private static final MathContext PERCENT_DIGITS = new MathContext(3);

    private Verdict() {}

    public static String of(Run run) {
        if (!run.isOk()) {
            return Parameter.format(run.status()) + ": " + run.reason();
        }
        Errors errors = Errors.of(run);
        if (run.isReference()) {
            return errors.proven() ? "reference; " + judge(run, errors) : "reference";
        }
        return judge(run, errors);
    }

    /** The quickest timed trial whose misses and whose extras are each within a share, however the undecided pairs fall. */
    public static Optional<Run> fastestWithin(double share, List<Run> runs) {
        return runs.stream()
                .filter(run -> run.isOk() && run.requireWork().seconds() != null)
                .filter(run -> {
                    Errors errors = Errors.of(run);
                    return errors.shareOf(Math.max(
                                    errors.missed().most(), errors.extra().most()))
                            <= share;
                })
                .min(Comparator.comparing(
                        run -> Objects.requireNonNull(run.requireWork().seconds())));
    }

    /** Three significant digits, so that a small error never reads as none. */
    public static String percent(double share) {
        return BigDecimal.valueOf(100 * share)
                        .round(PERCENT_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /** Without a certificate nothing is known of the truth, so each claim names the reference. */
    private static String judge(Run run, Errors errors) {
        String extra = errors.extra().most() == 0 ? "" : ", " + shares(errors.extra(), errors) + " extra";
        String conservative = errors.proven() ? "conservative" : "conservative against the reference";
        if (errors.missed().least() > 0) {
            return "not " + conservative + ": " + shares(errors.missed(), errors) + " missed" + extra;
        }
        if (errors.missed().most() > 0) {
            return "no proven miss" + extra;
        }
        if (errors.extra().most() == 0) {
            return errors.proven() ? "exact" : "same as the reference";
        }
        boolean cullsNothing = run.requireScores().visiblePairs() == (long) run.cells() * (run.cells() - 1);
        return conservative + (cullsNothing ? ", but culls nothing" : "") + extra;
    }

    private static String shares(Errors.Range pairs, Errors errors) {
        String least = percent(errors.shareOf(pairs.least()));
        String most = percent(errors.shareOf(pairs.most()));
        return least.equals(most) ? least : least + " to " + most;
    }
}
