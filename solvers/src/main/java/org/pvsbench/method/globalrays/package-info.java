/**
 * Samples all the view cells of a mesh at once, after Bittner, Mattausch, Wonka, Havran and Wimmer (2009), "Adaptive
 * global visibility sampling". One line serves every cell that it crosses. Every triangle credited has a confirmed
 * witness.
 *
 * <ol>
 *   <li>Draw a line from one of five sources: through a cell, off a surface, from a cell to a surface, a fruitful line
 *       with both ends moved, or a fruitful line swung until it just misses its object.
 *   <li>Trace it both ways, and add what lies at its two ends to each cell between them.
 *   <li>After each round, draw each source in proportion to its recent gain for each ray.
 * </ol>
 *
 * <p>Read {@code LineMixture} for the rounds, {@code LineSources} for step 1 and {@code LineCaster} for step 2.
 */
@NullMarked
package org.pvsbench.method.globalrays;

import org.jspecify.annotations.NullMarked;
