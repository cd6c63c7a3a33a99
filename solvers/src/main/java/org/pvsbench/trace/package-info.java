/**
 * Casts rays among the triangles of a mesh. {@link org.pvsbench.trace.Tracer} finds the nearest triangle along a ray,
 * and confirms that a segment is a line of sight. No ray slips between triangles that touch, a segment is confirmed
 * only when every sign is certain, and no step uses an absolute length.
 *
 * <ol>
 *   <li>{@code BoxSplitter} sorts the triangles into a {@code BinaryTree} of boxes, by the surface area heuristic over
 *       bins (Wald 2007, "On fast construction of SAH-based bounding volume hierarchies"), and {@code Reinsertion}
 *       improves it. {@code TreePacker} turns it into the two flat arrays of a {@code TriangleTree}, which has four
 *       children to a node.
 *   <li>A {@code Traversal} takes a ray down that tree, and tests four boxes or four triangles at once. It works in
 *       floats with margins that cover their rounding, so it offers every triangle that the ray meets, and few more.
 *   <li>{@code Crossing} tests each triangle on offer in doubles, with a bound on the error of each sign. {@code
 *       ExactSigns} settles ties and whether a triangle has any area.
 * </ol>
 *
 * <p>Read {@code Tracer} first, then {@code Crossing}, {@code TriangleTree} and {@code ScalarTraversal}.
 */
@NullMarked
package org.pvsbench.trace;

import org.jspecify.annotations.NullMarked;
