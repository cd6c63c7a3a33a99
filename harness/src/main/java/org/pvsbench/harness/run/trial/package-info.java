/**
 * One generator on one level: its description, the one function that runs and measures it, and where that can happen.
 *
 * <p>A {@code Trial} goes to a {@code TrialExecutor}, and an {@code Outcome} comes back whatever went wrong. {@code
 * TrialRunner} does the work: {@code WarmUp}, then a {@code Measurement} by {@code Stopwatch} and {@code HeapWatch}.
 * {@code ChildJvm} runs it in another JVM, within limits of time and heap.
 *
 * <p>Only the generator's own work is on the clock, and no trial pays for the garbage or the compiling of another.
 * Nothing here scores.
 */
@NullMarked
package org.pvsbench.harness.run.trial;

import org.jspecify.annotations.NullMarked;
