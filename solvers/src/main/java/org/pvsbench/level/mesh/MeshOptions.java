package org.pvsbench.level.mesh;

import org.pvsbench.scene.BackFaces;

/**
 * The user's choices in reading a mesh.
 *
 * @param cells the file of view cells; empty for the one beside the mesh
 * @param leaveOut the names of materials and objects, parted by commas
 */
public record MeshOptions(String cells, BackFaces backFaces, String leaveOut) {}
