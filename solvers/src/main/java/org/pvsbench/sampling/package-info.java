/**
 * The tools that samplers share: where to stand, which way to look, and how a sighting is credited. A pair gets in only
 * by way of a line that was checked, so a sampler built on them errs by misses alone, and gives the same result on any
 * number of threads.
 *
 * <ul>
 *   <li>For both kinds of scene, {@code SamplePoints} gives points in a viewer and {@code ViewerVolumes} its volume.
 *       {@code EvenPoints} is a low-discrepancy sequence, and {@code SphereDirections} gives even directions.
 *   <li>In a level, {@code PointSampling} runs an eye at each point. The eye credits walked lines to its {@code
 *       Sightings}.
 *   <li>In a mesh, {@code TriangleSightings} runs rounds of work, in which a {@code Lookout} casts rays and credits
 *       what it can confirm. {@code CellRays} makes the rays that a view cell allows.
 * </ul>
 */
@NullMarked
package org.pvsbench.sampling;

import org.jspecify.annotations.NullMarked;
