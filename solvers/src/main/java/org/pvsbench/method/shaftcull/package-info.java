/**
 * {@code shaft-cull}, the conservative method for meshes. It takes a mesh with view cells and keeps every triangle that
 * {@link org.pvsbench.proof.shaft} does not prove hidden within a number of steps. That package gives the algorithm and
 * its source. More steps never give a larger answer.
 */
@NullMarked
package org.pvsbench.method.shaftcull;

import org.jspecify.annotations.NullMarked;
