/**
 * The exact PVS as a generator: the upper bound that {@link org.pvsbench.proof.certify} reaches, without keeping the
 * witnesses. It never loses a visible pair, and it has no hidden one unless it counts some as undecided. That package
 * gives the algorithm and its sources.
 */
@NullMarked
package org.pvsbench.method.exact;

import org.jspecify.annotations.NullMarked;
