/**
 * Guided visibility sampling of a mesh, after GVS++ (Koch and Wimmer 2021, "Guided Visibility Sampling++"). Uniform
 * rays keep hitting the same large triangles, so most rays are instead sent where new ones are likely. Every triangle
 * credited has a confirmed witness. For each view cell:
 *
 * <ol>
 *   <li>Seed: cast low-discrepancy rays outwards from the faces of the cell.
 *   <li>Border: for each new triangle, cast rays just outside its outline, from the start that found it.
 *   <li>Reverse: where such a ray is stopped well short or hits nothing, keep its aim and move its start.
 *   <li>Aim, which GVS++ does not: try segments to the triangles not yet seen, most often to the kinds that have lately
 *       proved visible. Slide a stopped segment past the nearest edge of what stopped it.
 *   <li>Repeat until the rays are spent, or several passes in a row find nothing.
 * </ol>
 *
 * <p>Read {@code GuidedSearch} for the loop and step 1, {@code BorderRays} for steps 2 and 3, and {@code AimPlan} and
 * {@code AimedRays} for step 4.
 */
@NullMarked
package org.pvsbench.method.guidedrays;

import org.jspecify.annotations.NullMarked;
