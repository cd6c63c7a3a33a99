package org.pvsbench.harness.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.pvsbench.io.BadInputException;

/** {@code results.json}, which marks a folder as one of results. */
record Manifest(int formatVersion, Provenance provenance, List<StoredLevel> levels) {
    static final int FORMAT_VERSION = 2;

    static Manifest read(Layout layout) throws IOException {
        if (!Files.isRegularFile(layout.manifest())) {
            throw new BadInputException(layout.root() + ": not a results folder: it has no results.json");
        }
        JsonNode tree = Json.read(layout.manifest(), JsonNode.class);
        int version = tree.path("format_version").asInt();
        if (version > FORMAT_VERSION) {
            throw new BadInputException(layout.manifest() + ": format version " + version
                    + " needs a later pvsbench; this one reads up to " + FORMAT_VERSION);
        }
        if (version < 1 || !tree.hasNonNull("provenance") || !tree.hasNonNull("levels")) {
            throw new BadInputException(layout.manifest() + ": not written by pvsbench");
        }
        return Json.read(layout.manifest(), Manifest.class);
    }
}
