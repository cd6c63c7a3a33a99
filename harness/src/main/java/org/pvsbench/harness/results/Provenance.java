package org.pvsbench.harness.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a results folder was made, as of its latest run.
 *
 * @param command reproduces the folder, quoted for a POSIX shell
 * @param commit of pvsbench, or empty if unknown
 * @param started in ISO 8601, UTC
 * @param experiment the text of the experiment file; empty for {@code compare}
 * @param skippedLevels each level that gave no rows, and why
 * @param files the code behind the rows: pvsbench's jar, the plug-ins, and each external method's program, scripts and
 *     declared files. Null in results from 0.1.0.
 */
public record Provenance(
        String command,
        String version,
        String commit,
        String started,
        String os,
        Machine machine,
        int threads,
        List<Long> seeds,
        String experiment,
        List<String> skippedLevels,
        @Nullable List<Input> files) {
    /** Its path is relative to the experiment's folder, if it lies within that, and else begins with the name that was given. */
    public record Input(String path, String sha256) {}
}
