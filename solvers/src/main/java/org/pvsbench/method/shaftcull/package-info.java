/**
 * {@code shaft-cull}, the conservative method for meshes. It takes a mesh with view cells and keeps every triangle that
 * {@link org.pvsbench.proof.shaft} does not prove hidden within a number of steps. That package gives the algorithm and
 * its source.
 */
@NullMarked
package org.pvsbench.method.shaftcull;

import org.jspecify.annotations.NullMarked;
