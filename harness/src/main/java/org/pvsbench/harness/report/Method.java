package org.pvsbench.harness.report;

import org.pvsbench.harness.report.figure.Style;

/**
 * What one series stands for: the trials of one label whose times can be compared. It is the same on every level.
 *
 * @param name the label, with machine and threads if the folder has more than one of either
 * @param machine which of the folder's kinds of machine it ran on, from 1; 0 if it was never timed
 */
record Method(String name, int machine, Style style) {}
