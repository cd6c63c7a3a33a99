package org.pvsbench.proof.shaft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.pvsbench.generator.Context;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.Vantage;
import org.pvsbench.scene.Mesh;

/** The claims that prove a mesh's upper bound, as gzipped text with one on each line. They are packed as they come. */
public final class MeshProof {
    private static final String HEADER = "pvsbench mesh proof 1";
    private static final int LINES_IN_BATCH = 4096;

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private final OutputStream text;

    public MeshProof() throws IOException {
        text = new GZIPOutputStream(packed);
        addLine(HEADER);
    }

    public void add(HiddenClaim claim) {
        addLine(ClaimText.format(claim));
    }

    private void addLine(String line) {
        try {
            text.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** No claim can be added afterwards. */
    public void write(Path file) throws IOException {
        text.close();
        WholeFile.write(file, packed::writeTo);
    }

    /** What the checker finds wrong with the file as a proof of that bound. Empty if it holds. */
    public static List<String> faults(Path file, Mesh mesh, VisibilityMatrix upper, Context context)
            throws IOException {
        List<Vantage> vantages = context.map(mesh.cells().size(), viewer -> new Vantage(mesh, viewer));
        MatrixBuilder hidden = new MatrixBuilder(upper.shape());
        List<String> faults = new ArrayList<>();
        context.beginStage("checking hidden triangles", 0);
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))) {
            if (!HEADER.equals(in.readLine())) {
                return List.of("the proof does not begin with '" + HEADER + "'");
            }
            List<String> lines = readBatch(in);
            for (long first = 2; !lines.isEmpty(); first += LINES_IN_BATCH, lines = readBatch(in)) {
                List<String> batch = lines;
                long number = first;
                context.map(
                                batch.size(),
                                item -> check(batch.get(item), vantages, hidden)
                                        .map(fault -> "line " + (number + item) + " of the proof: " + fault))
                        .forEach(fault -> fault.ifPresent(faults::add));
            }
        } catch (ZipException | EOFException e) {
            faults.add("the proof is damaged or cut short");
        }
        faults.addAll(unproven(upper.or(hidden.build())));
        return faults;
    }

    private static List<String> readBatch(BufferedReader in) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line; lines.size() < LINES_IN_BATCH && (line = in.readLine()) != null; ) {
            lines.add(line);
        }
        return lines;
    }

    /** Adds the line's triangles to {@code hidden} if its claim holds. */
    private static Optional<String> check(String line, List<Vantage> vantages, MatrixBuilder hidden) {
        HiddenClaim claim;
        try {
            claim = ClaimText.parse(line);
        } catch (BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        if (claim.viewer() < 0 || claim.viewer() >= vantages.size()) {
            return Optional.of("the mesh has no view cell " + claim.viewer());
        }
        Optional<String> fault = claim.fault(vantages.get(claim.viewer()));
        if (fault.isEmpty()) {
            claim.triangles().forEach(triangle -> hidden.add(claim.viewer(), triangle));
        }
        return fault;
    }

    private static List<String> unproven(VisibilityMatrix covered) {
        VisibilityMatrix rest = VisibilityMatrix.allVisible(covered.shape()).minus(covered);
        List<String> faults = new ArrayList<>();
        for (int viewer = 0; viewer < rest.viewerCount(); viewer++) {
            Row row = rest.targetsOf(viewer);
            if (!row.isEmpty()) {
                faults.add(String.format(
                        Locale.ROOT,
                        "cell %d: triangle %d%s is called hidden without a proof",
                        viewer,
                        row.next(0),
                        row.size() > 1 ? String.format(Locale.ROOT, ", like %,d more,", row.size() - 1) : ""));
            }
        }
        return faults;
    }
}
