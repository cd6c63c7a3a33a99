/**
 * What a PVS does on screen: the pixels that it gets wrong, and the drawing that it saves. Cameras depend on the scene
 * and a seed alone, so all trials are judged from the same ones. A level's faces are drawn opaque, from their
 * fronts, by {@code Footage}; a mesh's triangles are drawn by its own rule for back faces, by {@code MeshFootage}.
 */
@NullMarked
package org.pvsbench.screen;

import org.jspecify.annotations.NullMarked;
