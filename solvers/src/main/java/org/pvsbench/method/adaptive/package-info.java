/**
 * Adaptive ID buffers on a mesh, after Nirenstein and Blake (2004), "Hardware accelerated visibility preprocessing using
 * adaptive sampling". Viewpoints go where the view changes fastest. Every triangle credited has a confirmed witness.
 * For each view cell:
 *
 * <ol>
 *   <li>Begin with each face of the cell as one patch.
 *   <li>Draw the ID buffers at each corner of a patch. Patches share the corners that they have in common.
 *   <li>Split a patch in four if too many of its corners' pixels show a triangle that another of its corners lacks.
 *   <li>Go on with the new patches, down to a greatest depth.
 * </ol>
 *
 * <p>Read {@code PatchSearch}, then {@code FacePatch} and {@code PixelCounts}.
 */
@NullMarked
package org.pvsbench.method.adaptive;

import org.jspecify.annotations.NullMarked;
