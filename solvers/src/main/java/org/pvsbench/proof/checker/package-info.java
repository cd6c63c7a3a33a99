/**
 * Checks witnesses in exact arithmetic. It reads the numbers of the scene and calls none of the geometry that found the
 * witnesses, so a fault there cannot vouch for itself.
 */
@NullMarked
package org.pvsbench.proof.checker;

import org.jspecify.annotations.NullMarked;
