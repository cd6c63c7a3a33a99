/**
 * Writes the proof of a level's upper bound, which {@link org.pvsbench.proof.checker.UpperBoundChecker} can check.
 *
 * <p>A bound goes in. Out comes a proof, with the bound widened by any pair that could not be refuted. Nothing here is
 * trusted: it only chooses among the steps that the checker allows.
 *
 * <ol>
 *   <li>For each hidden pair, the checker lists the first and last exits that a line could have.
 *   <li>{@code WeighedCase} solves a matrix game for weights that refute such a case.
 *   <li>If there are none, {@code Refuter} grows the chain from the end with fewer ways on or, once the chain is whole,
 *       halves a window.
 *   <li>{@code LevelProver} does so for all viewers, and {@code LevelProof} holds and stores the steps.
 * </ol>
 *
 * <p>The test of a chain follows Teller, "Visibility Computations in Densely Occluded Polyhedral Environments" (1992).
 */
@NullMarked
package org.pvsbench.proof.refute;

import org.jspecify.annotations.NullMarked;
