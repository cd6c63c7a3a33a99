/**
 * Brackets the true visibility of a scene: a pair is visible if it has a witness, hidden if every line between its
 * viewer and target is refuted, and otherwise undecided. The same seed and budget of work give the same bounds and
 * witnesses on any number of threads. docs/ground-truth.md says what each proof rests on.
 *
 * <p>{@code Certifier} is the way in. {@code MeshCertifier} serves meshes. For a level, {@code LevelBounds} lists the
 * stages, which narrow a sparse {@code Bracket} in the batches of rows that {@code Narrowing} hands out:
 *
 * <ol>
 *   <li>A portal flood rules out most pairs.
 *   <li>{@code RowLines} casts cheap lines at the rim of what each cell is known to see. A line proves every pair of
 *       cells along it, as in Bittner and others, "Adaptive Global Visibility Sampling" (2009).
 *   <li>{@code RowSearch} puts each pair that is left to {@link org.pvsbench.proof.chain}, until the budget is spent.
 * </ol>
 *
 * <p>{@code Replay} tries the witnesses of one build of a level on another.
 */
@NullMarked
package org.pvsbench.proof.certify;

import org.jspecify.annotations.NullMarked;
