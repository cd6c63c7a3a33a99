/**
 * Compiled levels of Quake, Half-Life, Quake 2 and Quake 3. {@link org.pvsbench.level.bsp.BspFile} finds the lumps,
 * and {@link org.pvsbench.level.bsp.CompiledLevel} is what they say of the world, the same for every game. Each
 * number is checked before it is used; a fault names the file, the record and its byte.
 */
@NullMarked
package org.pvsbench.level.bsp;

import org.jspecify.annotations.NullMarked;
