/**
 * Levels as ordered operations on convex solids. A {@link org.pvsbench.csg.CsgScene} is written in Java, or read from
 * text by {@link org.pvsbench.csg.CsgReader}. A {@link org.pvsbench.csg.Brush} is a solid that has been checked to be
 * bounded and to have a volume, and a {@link org.pvsbench.csg.BrushStack} says what fills any point: the last brush that
 * holds it. Nothing here builds a tree.
 */
@NullMarked
package org.pvsbench.csg;

import org.jspecify.annotations.NullMarked;
