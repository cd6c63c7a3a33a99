package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.StoredLevel.Bracket;
import org.pvsbench.harness.results.StoredLevel.Step;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;

/** Certifies each level of a results folder once. */
final class Certificates {
    private Certificates() {}

    /** Written after the certificate's files, and so a sign that they are all there. */
    record Receipt(String certifiedFrom, Bracket bracket) {}

    /** The certificate that the folder holds, if the level is to have one and it is still whole and valid. */
    static Optional<Bracket> saved(PlannedLevel level, Layout layout) throws IOException {
        Path file = receiptOf(level, layout);
        if (level.budget().isEmpty() || !Files.exists(file)) {
            return Optional.empty();
        }
        try {
            Bounds.read(layout, level.stored());
            return Optional.of(Json.read(file, Receipt.class))
                    .filter(receipt -> level.certifiedFrom().equals(receipt.certifiedFrom()))
                    .map(Receipt::bracket);
        } catch (BadInputException | NoSuchFileException damagedOrDeleted) {
            return Optional.empty();
        }
    }

    static Optional<Bracket> ensure(PlannedLevel level, Scene scene, Layout layout, Progress progress)
            throws IOException {
        Optional<Bracket> saved = saved(level, layout);
        if (saved.isPresent() || level.budget().isEmpty()) {
            return saved;
        }
        try (Context context = level.context(progress)) {
            return Optional.of(store(Certifier.certify(scene, level.budget().get(), context), level, scene, layout));
        }
    }

    /** Those in the folder, if the level is to have a certificate. */
    static Optional<Bounds> bounds(PlannedLevel level, Layout layout) throws IOException {
        return level.budget().isPresent() ? Optional.of(Bounds.read(layout, level.stored())) : Optional.empty();
    }

    static Bracket store(Certificate certificate, PlannedLevel level, Scene scene, Layout layout) throws IOException {
        Bracket bracket = new Bracket(
                certificate.lower().pairCount(),
                certificate.upper().pairCount(),
                certificate.history().stream()
                        .map(step -> new Step(step.seconds(), step.lowerPairs(), step.upperPairs()))
                        .toList());
        Files.deleteIfExists(receiptOf(level, layout));
        CertificateFiles.write(
                certificate, scene, layout.certificate(level.stored().id()));
        Json.write(receiptOf(level, layout), new Receipt(level.certifiedFrom(), bracket));
        return bracket;
    }

    private static Path receiptOf(PlannedLevel level, Layout layout) {
        return layout.level(level.stored().id()).resolve("certified.json");
    }
}
