package org.pvsbench.harness.report.page;

/**
 * What the figures call a trial.
 *
 * @param setting the parameters that tell the trial from the others of its series; may be empty
 */
public record TrialName(String series, String setting) {}
