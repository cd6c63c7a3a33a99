package org.pvsbench.harness.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;

/**
 * {@code results.json}, which marks a folder as one of results.
 *
 * @param otherProvenances in a pack of several folders, those of all but the first
 */
record Manifest(
        int formatVersion,
        Provenance provenance,
        List<StoredLevel> levels,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<Provenance> otherProvenances) {
    static final int FORMAT_VERSION = 2;

    Manifest(List<Provenance> provenances, List<StoredLevel> levels) {
        this(FORMAT_VERSION, provenances.get(0), levels, provenances.subList(1, provenances.size()));
    }

    List<Provenance> provenances() {
        return Stream.concat(
                        Stream.of(provenance),
                        Stream.ofNullable(otherProvenances).flatMap(List::stream))
                .toList();
    }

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
