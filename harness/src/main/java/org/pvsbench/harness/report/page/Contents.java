package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.StoredLevel;

/**
 * All that the page reads when it opens. It names the parts that hold the rest.
 *
 * @param exhibits those that span all levels
 * @param hasFiles whether some parts lie beside the page
 */
record Contents(
        List<Provenance> provenances,
        String runsCsv,
        ExhibitEntries exhibits,
        List<LevelEntry> levels,
        boolean hasFiles) {
    /** The summary's parts come first, since they are the last that should have to leave the page. */
    static Contents of(ResultsFolder results, List<Exhibits> exhibits, Map<String, TrialName> names, Parts parts)
            throws IOException {
        String runsCsv = parts.add(results.runsAsCsv().getBytes(StandardCharsets.UTF_8));
        Map<Optional<String>, ExhibitEntries> byLevel = new HashMap<>();
        for (Exhibits each : exhibits) {
            byLevel.put(each.level(), ExhibitEntries.of(each, parts));
        }
        List<LevelEntry> levels = new ArrayList<>();
        for (StoredLevel level : results.levels()) {
            ExhibitEntries ofLevel = byLevel.getOrDefault(Optional.of(level.name()), ExhibitEntries.NONE);
            levels.add(LevelEntry.of(results, level, names, ofLevel, parts));
        }
        return new Contents(
                results.provenances(),
                runsCsv,
                byLevel.getOrDefault(Optional.empty(), ExhibitEntries.NONE),
                levels,
                parts.hasFiles());
    }
}
