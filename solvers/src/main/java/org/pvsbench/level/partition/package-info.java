/**
 * From a BSP tree to cells, portals and walls, whichever file or compiler the tree came from. {@link
 * org.pvsbench.level.partition.CellSubtrees} gives each cell a whole subtree, and {@link org.pvsbench.level.partition.Partition} makes the
 * shapes. Nothing here recurses, so a tree may have any depth.
 */
@NullMarked
package org.pvsbench.level.partition;

import org.jspecify.annotations.NullMarked;
