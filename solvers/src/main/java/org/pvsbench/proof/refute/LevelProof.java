package org.pvsbench.proof.refute;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.pvsbench.generator.Context;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.ProofStep;
import org.pvsbench.proof.checker.UpperBoundChecker;
import org.pvsbench.scene.PortalGraph;

/**
 * The steps that prove a level's upper bound, in one zlib stream for each viewer. The file holds {@code PVSPROOF}, the
 * format's version and the number of viewers, and then each stream after its length. Numbers are big-endian int32.
 */
public final class LevelProof {
    private static final byte[] MAGIC = "PVSPROOF".getBytes(StandardCharsets.US_ASCII);
    private static final int FORMAT_VERSION = 1;

    private final List<byte[]> parts;

    LevelProof(List<byte[]> parts) {
        this.parts = List.copyOf(parts);
    }

    /** Packs one viewer's steps as they come. */
    static final class PartWriter {
        private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
        private final DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)));

        void add(List<ProofStep> steps) {
            try {
                for (ProofStep step : steps) {
                    step.write(out);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        byte[] finish() {
            try {
                out.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return packed.toByteArray();
        }
    }

    DataInputStream stepsOf(int viewer) {
        return new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(parts.get(viewer)))));
    }

    /** What the checker finds wrong with this as a proof of that bound, viewer by viewer. Empty if it holds. */
    public List<String> faults(PortalGraph graph, VisibilityMatrix upper, Context context) {
        if (parts.size() != graph.cellCount()) {
            return List.of("the proof is for " + parts.size() + " cells, but the level has " + graph.cellCount());
        }
        UpperBoundChecker checker = new UpperBoundChecker(graph, upper);
        context.beginStage("checking hidden pairs", parts.size());
        return context.map(parts.size(), viewer -> fault(checker, viewer)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> fault(UpperBoundChecker checker, int viewer) {
        try (DataInputStream steps = stepsOf(viewer)) {
            return checker.fault(viewer, steps);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void write(Path file) throws IOException {
        WholeFile.write(file, bytes -> {
            DataOutputStream out = new DataOutputStream(bytes);
            out.write(MAGIC);
            out.writeInt(FORMAT_VERSION);
            out.writeInt(parts.size());
            for (byte[] part : parts) {
                out.writeInt(part.length);
                out.write(part);
            }
        });
    }

    public static LevelProof read(Path file) throws IOException {
        WholeFile.refuseFolder(file);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw new BadInputException(file + ": is not the proof of a level");
            }
            int version = in.readInt();
            if (version != FORMAT_VERSION) {
                throw new BadInputException(file + ": is in format " + version + ", which this release cannot read");
            }
            List<byte[]> parts = new ArrayList<>();
            for (int count = in.readInt(); parts.size() < count; ) {
                int length = in.readInt();
                byte[] part = in.readNBytes(Math.max(0, length));
                if (part.length != length) {
                    throw new EOFException();
                }
                parts.add(part);
            }
            return new LevelProof(parts);
        } catch (EOFException e) {
            throw new BadInputException(file + ": is cut short", e);
        }
    }
}
