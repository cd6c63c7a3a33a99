package org.pvsbench.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.pvsbench.io.Appraisal.Appraiser;

/**
 * The rule of {@link Outputs}, as it applies to one file or folder.
 *
 * @param covers takes a real path
 * @param option the one that sets {@code isForced}, or empty if the command has none
 */
record Claim(Predicate<Path> covers, Receipts receipts, Appraiser appraiser, boolean isForced, String option) {
    /** Before the work. */
    void check(Target target) throws IOException {
        target.requireWritableFile();
        if (appraise(target) == Appraisal.PRECIOUS) {
            throw refusal(target);
        }
    }

    /** After the work, since the file may have changed meanwhile, and now the new bytes are known. */
    void admit(Target target, String newHash) throws IOException {
        if (!mayReplace(target) && !Sha256.of(target.real()).equals(newHash)) {
            throw refusal(target);
        }
        receipts.add(target.real(), newHash);
    }

    boolean mayReplace(Target target) throws IOException {
        return appraise(target) == Appraisal.NOTHING_TO_LOSE;
    }

    private Appraisal appraise(Target target) throws IOException {
        Path file = target.real();
        if (isForced || !Files.exists(file) || Files.size(file) == 0) {
            return Appraisal.NOTHING_TO_LOSE;
        }
        if (receipts.match(file)) {
            return Appraisal.NOTHING_TO_LOSE;
        }
        Appraisal appraisal = appraiser.of(target.named());
        return switch (appraisal) {
            case NOTHING_TO_LOSE, PRECIOUS -> appraisal;
            case LOOKS_OURS -> Appraisal.NOTHING_TO_LOSE.when(!receipts.knows(file));
            case MAY_COME_OUT_SAME -> appraisal.when(!receipts.knows(file));
        };
    }

    private BadInputException refusal(Target target) {
        String cause = !receipts.knows(target.real())
                ? "exists, and is not known to be pvsbench's own unchanged output"
                : "has been changed since pvsbench wrote it";
        return new BadInputException(target.named() + ": " + cause + ", so it is kept; move it, "
                + (option.isEmpty() ? "or write elsewhere" : "write elsewhere, or add " + option));
    }
}
