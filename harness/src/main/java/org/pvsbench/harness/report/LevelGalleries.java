package org.pvsbench.harness.report;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.pvsbench.harness.report.figure.Gallery;
import org.pvsbench.harness.report.figure.Gallery.Swatch;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** Pictures of where each method errs on one level. They are absent from a folder that has not kept its matrices. */
record LevelGalleries(ResultsFolder folder, Study study) {
    private static final String CHOICE = "Each method at its most accurate setting, and its first seed.";

    Optional<Gallery> matrixDifference() throws IOException {
        List<Swatch> key = new ArrayList<>(
                List.of(new Swatch("missed", MatrixPicture.MISSED), new Swatch("extra", MatrixPicture.EXTRA)));
        if (basis().undecidedPairs() > 0) {
            key.add(new Swatch("undecided", MatrixPicture.UNDECIDED));
        }
        key.add(new Swatch(basis().isProven() ? "rightly kept" : "kept by both", MatrixPicture.RIGHT));
        String meaning = "Viewers run down, and targets across."
                + (Math.max(stored().cells(), stored().shape().targetCount()) > MatrixPicture.PIXELS
                        ? " A pixel covers several pairs and shows the first in the key that it holds, so errors look more common than they are."
                        : "");
        return gallery("Matrix differences", meaning, key, MatrixPicture::of);
    }

    Optional<Gallery> missMap() throws IOException {
        Optional<Geometry> geometry = folder.scene(stored()).flatMap(Scene::geometry);
        if (geometry.isEmpty()) {
            return Optional.empty();
        }
        MissMap map = new MissMap(geometry.get());
        String meaning =
                "The level from above, without sky. Each cell is shaded by the share that it misses of the cells that it should see; of cells above each other, the worst shows.";
        return gallery(
                "Where the misses are", meaning, MissMap.SHADES, (matrix, truth) -> map.of(matrix, truth.lower()));
    }

    private Optional<Gallery> gallery(
            String subject, String meaning, List<Swatch> key, BiFunction<VisibilityMatrix, Bounds, BufferedImage> draw)
            throws IOException {

        Optional<Bounds> truth = basis().isProven()
                ? folder.bounds(stored())
                : folder.reference(stored()).map(reference -> new Bounds(reference, reference));
        if (truth.isEmpty()) {
            return Optional.empty();
        }
        List<Gallery.Tile> tiles = new ArrayList<>();
        for (List<Setting> ofMethod : Groups.of(study.settings(), Setting::method)) {
            Setting best = ofMethod.stream()
                    .min(Comparator.comparingDouble(Measures.WRONG::median))
                    .orElseThrow();
            Run run = best.finished().get(0);
            String detail = Measures.bothErrors(
                    new Setting(best.method(), best.name(), best.level(), List.of(run)), "missed %s, extra %s");
            folder.matrix(run)
                    .ifPresent(matrix -> tiles.add(new Gallery.Tile(
                            best.method().name(), List.of(best.name(), detail), draw.apply(matrix, truth.get()))));
        }
        String caption = Phrases.sentences(
                meaning,
                CHOICE,
                "The shares above each picture are of " + basis().denominator() + ".",
                basis().explanation());
        return tiles.isEmpty() ? Optional.empty() : Optional.of(new Gallery(study.title(subject), caption, tiles, key));
    }

    private StoredLevel stored() {
        return study.levels().get(0).stored();
    }

    private Basis basis() {
        return study.levels().get(0).basis();
    }
}
