package org.pvsbench.harness.run.external;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.io.BadInputException;

/** What a program may say of its own work, in a JSON file. */
record SelfReport(
        @Nullable Double seconds,
        @Nullable Map<String, Long> counters,
        @Nullable List<Integer> unsampledCells) {
    static SelfReport read(Path file) throws IOException {
        try {
            SelfReport report = Json.MAPPER
                    .readerFor(SelfReport.class)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(file.toFile());
            return Objects.requireNonNullElse(report, new SelfReport(null, null, null));
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    "the program's report is not JSON with the keys seconds, counters and unsampled_cells: "
                            + e.getOriginalMessage(),
                    e);
        }
    }

    Result addedTo(Result result) {
        List<Integer> unsampled = Objects.requireNonNullElse(unsampledCells, List.of());
        if (unsampled.stream()
                .anyMatch(cell ->
                        cell == null || cell < 0 || cell >= result.matrix().cellCount())) {
            throw new BadInputException("the program's report names an unsampled cell that the level lacks");
        }
        Result reported = result.withUnsampledCells(unsampled);
        for (Map.Entry<String, Long> counter :
                Objects.requireNonNullElse(counters, Map.<String, Long>of()).entrySet()) {
            if (counter.getValue() == null || counter.getValue() < 0) {
                throw new BadInputException("the program's counter '" + counter.getKey() + "' is not a count");
            }
            reported = reported.withCounter(counter.getKey(), counter.getValue());
        }
        if (seconds != null && !(seconds >= 0 && Double.isFinite(seconds))) {
            throw new BadInputException("the program reports " + seconds + " seconds");
        }
        return seconds == null
                ? reported
                : reported.withCounter(OutOfProcess.REPORTED_NANOS, Math.round(seconds * 1e9));
    }
}
