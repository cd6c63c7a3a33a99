/**
 * Checks both bounds of a certificate. It reads the numbers of the scene and calls none of the geometry, trees or
 * searches that found the bounds, so a fault there cannot vouch for itself. Each sign that it relies on is worked out
 * exactly, or comes from doubles and exceeds a bound on their rounding error.
 *
 * <p>It has four parts, which share only {@code Exact} and the points. Read each in this order:
 *
 * <ul>
 *   <li>A level's visible pairs: {@code WitnessChecker}.
 *   <li>A level's hidden pairs: {@code UpperBoundChecker}, {@code ChainCase}, {@code LineCondition}, {@code ProofStep},
 *       {@code ExactExit}, {@code ExactWindow}, {@code ExactPlane}. docs/level-proofs.md has the argument.
 *   <li>A mesh's visible triangles: {@code MeshWitnessChecker}, {@code Orientation}, {@code TriangleIndex}.
 *   <li>A mesh's hidden triangles: {@code HiddenClaim}, {@code ShaftStep}, {@code PatchRule}, {@code Shaft}, {@code
 *       Vantage}, {@code ShaftEnd}, {@code Hull}. docs/mesh-proofs.md has the argument.
 * </ul>
 */
@NullMarked
package org.pvsbench.proof.checker;

import org.jspecify.annotations.NullMarked;
