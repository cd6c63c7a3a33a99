/**
 * Brackets the true visibility of a scene: a pair is visible if it has a witness, hidden if every chain of portals
 * between its cells is refuted, and otherwise undecided. docs/ground-truth.md says what each proof rests on.
 */
@NullMarked
package org.pvsbench.proof.certify;

import org.jspecify.annotations.NullMarked;
