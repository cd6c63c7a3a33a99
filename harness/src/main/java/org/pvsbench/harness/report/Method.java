package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Style;

/**
 * What one series stands for: the trials of one curve whose times can be compared. It is the same on every level.
 *
 * @param name as the figures show it: with machine and threads, if the report has more than one of either
 * @param nameAtAnyThreads what it shares with the series that differ from it only in their threads
 * @param aliases all that a user may call it
 * @param place in the order of the series, from 0
 * @param machine which of the report's kinds of machine it ran on, from 1; 0 if it was never timed
 * @param setting the one that the user wants shown wherever only one is, as {@code key=value,…}
 */
record Method(
        String name,
        String nameAtAnyThreads,
        List<String> aliases,
        int place,
        int machine,
        Style style,
        Optional<String> setting) {}
