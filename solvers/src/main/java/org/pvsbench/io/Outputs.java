package org.pvsbench.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import org.pvsbench.io.Appraisal.Appraiser;

/**
 * The one rule for a user's files: unasked, replace only what pvsbench wrote and nobody has changed since, or what
 * loses nothing. A command claims its outputs before its work, and is refused at once if one is in the way. Until the
 * claims are closed, {@link WholeFile} applies the rule again to each write and leaves a receipt, so the writer of a
 * format need know nothing of it.
 *
 * <pre>{@code
 * try (Outputs outputs = new Outputs(force, "--force")) {
 *     outputs.claim(file);
 *     MatrixFiles.write(solve(), file);
 * }
 * }</pre>
 */
public final class Outputs implements AutoCloseable {
    /** The latest first, so that a claim on a file counts before an earlier one on its folder. */
    private static final Deque<Claim> OPEN = new ConcurrentLinkedDeque<>();

    private final boolean isForced;
    private final String option;
    private final List<Claim> claims = new ArrayList<>();
    private final Map<Path, String> roleOfInput = new LinkedHashMap<>();

    /** @param option the one by which the user asks to replace anything, for messages; empty if there is none */
    public Outputs(boolean isForced, String option) {
        this.isForced = isForced;
        this.option = option;
    }

    public boolean isForced() {
        return isForced;
    }

    /** No later claim may name this file, even if forced. The role reads as in "is the baseline". */
    public void protect(Path input, String role) throws IOException {
        roleOfInput.put(Target.of(input).real(), role);
    }

    public void claim(Path file) throws IOException {
        claim(file, earlier -> Appraisal.PRECIOUS);
    }

    /** Refuses now what could not be written later, and clears the drafts that a kill has left beside it. */
    public void claim(Path file, Appraiser appraiser) throws IOException {
        if (Target.isStream(file)) {
            return;
        }
        Target target = Target.of(file);
        refuseInput(target);
        Claim claim = new Claim(target.real()::equals, new Receipts(target.folder()), appraiser, isForced, option);
        claim.check(target);
        Draft.clearAbandoned(target.folder());
        open(claim);
    }

    /**
     * Claims files whose names are not all known yet, and keeps their receipts together at the top of the folder. Those
     * that have a receipt are checked now.
     *
     * @param covers which paths, relative to the folder, the command writes
     */
    public void claimFolder(Path folder, Predicate<Path> covers, Appraiser appraiser) throws IOException {
        Target root = Target.of(folder);
        Path real = root.real();
        root.requireWritableFolder(real);
        Predicate<Path> isInside = file -> file.startsWith(real) && covers.test(real.relativize(file));
        Claim claim = new Claim(isInside, new Receipts(real), appraiser, isForced, option);
        for (String name : claim.receipts().names()) {
            Target target = Target.of(folder.resolve(name));
            if (isInside.test(target.real())) {
                claim.check(target);
            }
        }
        Draft.clearAbandoned(real);
        for (File entry : Objects.requireNonNullElse(real.toFile().listFiles(), new File[0])) {
            if (entry.isDirectory() && isInside.test(entry.toPath())) {
                WholeFile.clearDrafts(entry.toPath());
            }
        }
        open(claim);
    }

    private void refuseInput(Target target) throws IOException {
        for (Map.Entry<Path, String> input : roleOfInput.entrySet()) {
            boolean bothExist = Files.exists(input.getKey()) && Files.exists(target.real());
            if (bothExist
                    ? Files.isSameFile(input.getKey(), target.real())
                    : input.getKey().equals(target.real())) {
                throw new BadInputException(target.named() + ": is " + input.getValue() + "; choose another name");
            }
        }
    }

    private void open(Claim claim) throws IOException {
        claim.receipts().prune();
        claims.add(claim);
        OPEN.addFirst(claim);
    }

    static Optional<Claim> claimOn(Target target) {
        return OPEN.stream().filter(claim -> claim.covers().test(target.real())).findFirst();
    }

    @Override
    public void close() {
        claims.forEach(OPEN::remove);
    }
}
