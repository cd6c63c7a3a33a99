/** Finds the holes in a given PVS: pairs that it lacks although a line joins them. Each hole comes with its line. */
@NullMarked
package org.pvsbench.proof.audit;

import org.jspecify.annotations.NullMarked;
