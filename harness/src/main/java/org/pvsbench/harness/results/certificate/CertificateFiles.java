package org.pvsbench.harness.results.certificate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.harness.results.BoundFile;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certificate.Milestone;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** A certificate's folder. The summary is written last, so a folder that has one is whole. */
public final class CertificateFiles {
    public static final String WITNESSES = "witnesses.csv";
    public static final String SUMMARY = "certificate.json";

    private static final int FORMAT_VERSION = 2;

    /**
     * What {@code certificate.json} holds.
     *
     * @param clearance a level's δ, and 0 for a mesh
     * @param targets 0 in format 1, where they are the cells
     */
    public record Summary(
            int formatVersion,
            String level,
            String sceneHash,
            double clearance,
            int cells,
            int targets,
            long lowerPairs,
            long upperPairs,
            long undecidedPairs,
            int witnesses,
            List<Milestone> history) {
        public boolean describes(VisibilityMatrix lower, VisibilityMatrix upper) {
            return lowerPairs == lower.pairCount()
                    && upperPairs == upper.pairCount()
                    && undecidedPairs == upperPairs - lowerPairs;
        }

        /** The hash alone does not vouch for what stands beside it. */
        public boolean describes(Scene scene) {
            return clearance == clearanceOf(scene) && cells == scene.cellCount() && targets == scene.targetCount();
        }
    }

    private CertificateFiles() {}

    /**
     * Claims the folder's files before the work. Unless told to overwrite, it also refuses another scene's certificate,
     * which may have taken hours.
     */
    public static void claim(Path folder, Scene scene, Outputs outputs) throws IOException {
        boolean isOfScene = earlierSummary(folder, scene).isPresent();
        if (!outputs.isForced() && !isOfScene && Files.exists(folder.resolve(SUMMARY))) {
            throw new BadInputException(
                    folder.resolve(SUMMARY)
                            + ": exists, and is not part of a certificate of this scene; choose another folder, or give --overwrite");
        }
        Appraisal.Appraiser appraiser = earlier -> Appraisal.LOOKS_OURS.when(isOfScene);
        outputs.claimFolder(folder, name -> isPart(name.toString()), appraiser);
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (isPart(name)) {
                outputs.claim(folder.resolve(name), appraiser);
            }
        }
    }

    private static boolean isPart(String name) {
        return BoundFile.isNameOfOne(name)
                || List.of(WITNESSES, SUMMARY, ProofFile.OF_LEVEL, ProofFile.OF_MESH)
                        .contains(name);
    }

    /** Refuses to give up what an earlier run, perhaps a far longer one, has settled. */
    public static void requireNoLoss(Certificate certificate, Scene scene, Path folder) throws IOException {
        Optional<Summary> better = earlierSummary(folder, scene)
                .filter(earlier -> earlier.undecidedPairs() < certificate.undecidedPairs());
        if (better.isPresent()) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s: its certificate leaves %,d pairs undecided and this run %,d, so it was kept; choose another folder, or give --overwrite",
                    folder,
                    better.get().undecidedPairs(),
                    certificate.undecidedPairs()));
        }
    }

    /** Empty unless the folder holds a certificate of this scene that this release can read. */
    private static Optional<Summary> earlierSummary(Path folder, Scene scene) throws IOException {
        Path file = folder.resolve(SUMMARY);
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(readSummary(file))
                            .filter(summary -> summary.formatVersion() <= FORMAT_VERSION
                                    && summary.sceneHash().equals(scene.hash()))
                    : Optional.empty();
        } catch (BadInputException notASummary) {
            return Optional.empty();
        }
    }

    public static void write(Certificate certificate, Scene scene, Path folder) throws IOException {
        write(certificate, ProofFile.NONE, scene, folder);
    }

    /** An earlier proof goes, since it was of other bounds. */
    public static void write(Certificate certificate, ProofFile proof, Scene scene, Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.deleteIfExists(folder.resolve(SUMMARY));
        WholeFile.delete(folder.resolve(ProofFile.OF_LEVEL));
        WholeFile.delete(folder.resolve(ProofFile.OF_MESH));
        proof.write(ProofFile.in(folder, scene));
        BoundFile.LOWER.write(certificate.lower(), folder);
        BoundFile.UPPER.write(certificate.upper(), folder);
        if (scene.mesh().isPresent()) {
            MeshWitnessCsv.write(
                    certificate.meshWitnesses(), scene.requireMesh().triangles(), folder.resolve(WITNESSES));
        } else {
            WitnessCsv.write(certificate.witnesses(), folder.resolve(WITNESSES));
        }
        Summary summary = new Summary(
                FORMAT_VERSION,
                scene.name(),
                scene.hash(),
                clearanceOf(scene),
                scene.cellCount(),
                scene.targetCount(),
                certificate.lower().pairCount(),
                certificate.upper().pairCount(),
                certificate.undecidedPairs(),
                certificate.witnessCount(),
                certificate.history());
        Json.write(folder.resolve(SUMMARY), summary);
    }

    private static double clearanceOf(Scene scene) {
        return scene.portals().map(PortalGraph::clearance).orElse(0.0);
    }

    /** Reads a certificate that must have been made for this scene. Its witnesses are not checked again. */
    public static Certificate read(Path folder, Scene scene) throws IOException {
        Summary summary = summaryOf(folder, scene);
        boolean isMesh = scene.mesh().isPresent();
        return new Certificate(
                BoundFile.LOWER.read(folder, scene.shape()),
                BoundFile.UPPER.read(folder, scene.shape()),
                isMesh ? List.of() : WitnessCsv.read(folder.resolve(WITNESSES)),
                isMesh ? MeshWitnessCsv.read(folder.resolve(WITNESSES)) : List.of(),
                summary.history());
    }

    /** Refuses a folder that was made for another scene. */
    public static Summary summaryOf(Path folder, Scene scene) throws IOException {
        Summary summary = readSummary(folder.resolve(SUMMARY));
        if (summary.formatVersion() > FORMAT_VERSION) {
            throw new BadInputException(
                    folder + ": was written by a later release, in format " + summary.formatVersion());
        }
        if (!summary.sceneHash().equals(scene.hash())) {
            throw new BadInputException(folder + ": certifies " + summary.level() + " with the scene hash "
                    + summary.sceneHash() + ", but " + scene.name() + " has " + scene.hash()
                    + "; give the same scene, with the options by which it was read then");
        }
        return summary;
    }

    private static Summary readSummary(Path file) throws IOException {
        Summary summary = Json.read(file, Summary.class);
        if (summary.level() == null || summary.sceneHash() == null || summary.history() == null) {
            throw new BadInputException(file + ": holds no certificate");
        }
        return summary;
    }
}
