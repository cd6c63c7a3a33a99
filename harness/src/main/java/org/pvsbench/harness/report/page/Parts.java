package org.pvsbench.harness.report.page;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * The page's data, in compressed parts that the browser unpacks only when it shows them. They go into the page while
 * there is room, and then into script files beside it. A part is named by its digest, so equal ones are kept once and a
 * page can never load a file that was written for other results.
 */
final class Parts {

    static final String FOLDER = "index_files";

    private static final int ID_DIGITS = 20;

    private final Path folder;
    private final Set<String> ids = new HashSet<>();
    private final StringBuilder inline = new StringBuilder();
    private final long inlineBytes;
    private int filesWritten;

    Parts(Path results, long inlineBytes) {
        folder = results.resolve(FOLDER);
        this.inlineBytes = inlineBytes;
    }

    String addJson(Object value) throws IOException {
        return add(Json.FOR_SCRIPTS.writeValueAsBytes(value));
    }

    String addMatrix(VisibilityMatrix matrix) throws IOException {
        return addZipped(MatrixFiles.compactBytes(matrix));
    }

    /** Returns the id by which the page asks for these bytes. */
    String add(byte[] bytes) throws IOException {
        return addZipped(gzip(bytes));
    }

    private String addZipped(byte[] zipped) throws IOException {
        String id = UUID.nameUUIDFromBytes(zipped).toString().replace("-", "").substring(0, ID_DIGITS);
        if (ids.add(id)) {
            store(id, zipped);
        }
        return id;
    }

    private void store(String id, byte[] packed) throws IOException {
        String element = "<script type=\"text/plain\" id=\"part-" + id + "\">" + encode(packed) + "</script>\n";
        if (inline.length() + element.length() <= inlineBytes) {
            inline.append(element);
        } else {
            WholeFile.writeText(
                    folder.resolve(id + ".js"),
                    "document.currentScript.dataset.packed = \"" + encode(packed) + "\";\n");
            filesWritten++;
        }
    }

    String inlineElements() {
        return inline.toString();
    }

    boolean hasFiles() {
        return filesWritten > 0;
    }

    /** Only files with names of our making are touched. */
    void deleteUnusedFiles() throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[0-9a-f]".repeat(ID_DIGITS) + ".js")) {
            for (Path file : files) {
                if (!hasFiles() || !ids.contains(file.getFileName().toString().substring(0, ID_DIGITS))) {
                    Files.delete(file);
                }
            }
        }
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
