/**
 * Explains a given PVS. A scene and a matrix go in, and every line of sight that comes out is a checked witness.
 *
 * <p>{@code Auditor} finds a level's holes, which are pairs that the PVS lacks although a line joins them, and {@code
 * MeshAudit} those of a mesh. Finding none proves the PVS right only if no pair is left undecided. {@code Hotspots}
 * finds the cells that draw most, and {@code LineFinder} the line between two cells.
 */
@NullMarked
package org.pvsbench.proof.audit;

import org.jspecify.annotations.NullMarked;
