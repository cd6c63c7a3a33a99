/** The BSP compiler: from brushes to their surfaces, to a tree, to a scene. The same input gives the same bits. */
@NullMarked
package org.pvsbench.compile;

import org.jspecify.annotations.NullMarked;
