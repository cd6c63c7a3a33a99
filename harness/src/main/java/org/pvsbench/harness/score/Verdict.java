package org.pvsbench.harness.score;

import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.results.Run;

/** What a trial's scores come to, in words that claim no more than their basis shows. */
public final class Verdict {

    private Verdict() {}

    public static String of(Run run, Basis basis) {
        if (!run.isOk()) {
            return ofUnfinished(run);
        }
        if (run.isReference()) {
            return basis.isProven() ? "reference; " + judge(run, basis) : "reference";
        }
        return judge(run, basis);
    }

    public static String ofUnfinished(Run run) {
        return Parameter.format(run.status()) + ": " + run.reason();
    }

    private static String judge(Run run, Basis basis) {
        Errors errors = basis.errorsOf(run);
        if (errors.missed().most() == 0 && errors.extra().most() == 0) {
            return basis.isProven() ? "exact" : "same as the reference";
        }
        return switch (basis.kind()) {
            case CERTIFICATE -> asConservative("conservative", run, basis);
            case UPPER_BOUND -> asConservative("conservative against the reference", run, basis);
            case LOWER_BOUND, NO_BOUND -> asDifference(run, basis);
        };
    }

    /** For a basis that holds every visible pair, so that lacking none of it means something. */
    private static String asConservative(String conservative, Run run, Basis basis) {
        Errors errors = basis.errorsOf(run);
        String extra = errors.extra().most() == 0 ? "" : ", " + shares(errors.extra(), basis) + " extra";
        if (errors.missed().least() > 0) {
            return "not " + conservative + ": "
                    + Shares.between(basis.shareOf(errors.missed().least()), basis.mostMissedShare(errors)) + " missed"
                    + extra;
        }
        return (errors.missed().most() > 0 ? "no proven miss" : conservative + cullingOf(run, basis)) + extra;
    }

    private static String asDifference(Run run, Basis basis) {
        Errors errors = basis.errorsOf(run);
        String lacks = errors.missed().least() == 0 ? "none" : shares(errors.missed(), basis);
        String adds = errors.extra().least() == 0 ? "" : ", adds " + shares(errors.extra(), basis);
        return "lacks " + lacks + " of the reference" + adds + cullingOf(run, basis);
    }

    private static String cullingOf(Run run, Basis basis) {
        return run.requireScores().visiblePairs() == basis.shape().possiblePairs() ? ", but culls nothing" : "";
    }

    private static String shares(Errors.Range pairs, Basis basis) {
        return Shares.between(basis.shareOf(pairs.least()), basis.shareOf(pairs.most()));
    }
}
