/**
 * Sampling visibility from points in the cells: where the points lie, how a sighting is credited, and the ray sampler.
 * Every pair credited has a line that was walked through the portals, so errors are misses only.
 */
@NullMarked
package org.pvsbench.sampling;

import org.jspecify.annotations.NullMarked;
