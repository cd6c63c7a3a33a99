/**
 * From what a user asks for to a filled results folder that can be resumed.
 *
 * <p>{@code ExperimentFile} reads an {@code Experiment}. {@code Planner} opens every level and lists every trial, so
 * bad input shows before any work. {@code Sweep} then obtains each level's reference, its certificate and its other
 * trials, and has {@code TrialScorer} score them; {@code Ledger} keeps the rows in the order planned.
 *
 * <p>A saved trial is reused only if the digest of its level, settings and code is unchanged. A kill at any moment
 * loses no more than the trials that were running.
 */
@NullMarked
package org.pvsbench.harness.run.experiment;

import org.jspecify.annotations.NullMarked;
