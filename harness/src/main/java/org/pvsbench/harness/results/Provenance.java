package org.pvsbench.harness.results;

import java.util.List;

/**
 * How a results folder was made, as of its latest run.
 *
 * @param command reproduces the folder, quoted for a POSIX shell
 * @param commit of pvsbench, or empty if unknown
 * @param started in ISO 8601, UTC
 * @param experiment the text of the experiment file; empty for {@code compare}
 * @param skippedLevels each level that gave no rows, and why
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
        List<String> skippedLevels) {}
