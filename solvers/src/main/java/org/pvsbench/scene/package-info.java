/**
 * The immutable {@link org.pvsbench.scene.Scene} that every generator is given, which is a level or a mesh.
 *
 * <p>A level has a {@code PortalGraph}, which defines when two cells see each other, and mostly a {@code Geometry} with
 * their walls and faces. A {@code Mesh} has {@code Triangles} and {@code ViewCell}s, and defines when a triangle is
 * seen. Two scenes with one hash have the same answer, with the same numbers for viewers and targets.
 */
@NullMarked
package org.pvsbench.scene;

import org.jspecify.annotations.NullMarked;
