package org.pvsbench.harness.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Json;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.StoredLevel.Bracket;
import org.pvsbench.scene.Scene;

/** Certifies each level of a results folder once. */
final class Certificates {
    private Certificates() {}

    /** Written after the certificate's files, and so a sign that they are all there. */
    record Receipt(String certifiedFrom, Bracket bracket) {}

    /** The certificate that the folder holds, if the level is to have one and it is still valid. */
    static Optional<Bracket> saved(PlannedLevel level, Layout layout) throws IOException {
        Path file = receiptOf(level, layout);
        if (level.certifyWork().isEmpty() || !Files.exists(file)) {
            return Optional.empty();
        }
        return Optional.of(Json.read(file, Receipt.class))
                .filter(receipt -> receipt.certifiedFrom().equals(level.certifiedFrom()))
                .map(Receipt::bracket);
    }

    static Optional<Bracket> ensure(PlannedLevel level, Scene scene, Layout layout, Progress progress)
            throws IOException {
        return saved(level, layout);
    }

    private static Path receiptOf(PlannedLevel level, Layout layout) {
        return layout.level(level.stored().id()).resolve("certified.json");
    }
}
