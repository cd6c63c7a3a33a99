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

    /** The quickest timed trial whose misses and whose extras are each within a share of the true pairs. */
    public static Optional<Run> fastestWithin(double share, List<Run> runs) {
        return runs.stream()
                .filter(run -> run.isOk() && run.requireWork().seconds() != null)
                .filter(run -> {
                    Errors errors = Errors.of(run);
                    return errors.shareOf(Math.max(
                                    errors.missed().least(), errors.extra().least()))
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

    private static String judge(Run run, Errors errors) {
        String extra = errors.extra().least() == 0
                ? ""
                : ", " + percent(errors.shareOf(errors.extra().least())) + " extra";
        if (errors.missed().least() > 0) {
            return "not conservative: " + percent(errors.shareOf(errors.missed().least())) + " missed" + extra;
        }
        if (errors.missed().most() > 0) {
            return "no proven miss" + extra;
        }
        if (errors.extra().most() == 0) {
            return errors.proven() ? "exact" : "same as the reference";
        }
        boolean cullsNothing = run.requireScores().visiblePairs() == (long) run.cells() * (run.cells() - 1);
        return (cullsNothing ? "conservative, but culls nothing" : "conservative") + extra;
    }
}
