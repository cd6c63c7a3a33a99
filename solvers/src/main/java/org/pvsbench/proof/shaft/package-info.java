/**
 * Searches for proofs that triangles of a mesh are hidden from a view cell, and for witnesses that they are not. It is
 * trusted with nothing: {@link org.pvsbench.proof.checker.HiddenClaim} checks each proof before a triangle counts as
 * hidden, so a fault here can only leave more undecided.
 *
 * <ol>
 *   <li>Take the shaft from the cell to a target: first each node of the tree of boxes, then each triangle that is
 *       left, one side at a time.
 *   <li>Cast the probe, a segment near the shaft's middle. If it is clear, it is a witness.
 *   <li>From each triangle that it crosses, grow a patch over the seams that meet the shaft. If one closes and stops
 *       the probe, the shaft is blocked.
 *   <li>Otherwise put the cell's faces in place of the cell, or cut one end along the edge that spoiled the best patch,
 *       and go on with each part. That is how separate occluders fuse.
 * </ol>
 *
 * <p>Read {@code TargetSearch}, {@code PatchGrower} and {@code Border}, then {@code ShaftSearch}. Letting silhouettes
 * decide what blocks is from Haumont, Mäkinen and Nirenstein, "A low dimensional framework for exact polygon-to-polygon
 * occlusion queries" (2005). They cut the space of lines, where this cuts the shaft's two ends. docs/mesh-proofs.md has
 * the argument and the measurements.
 */
@NullMarked
package org.pvsbench.proof.shaft;

import org.jspecify.annotations.NullMarked;
