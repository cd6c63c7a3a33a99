/** Judges a matrix against the reference, the certificate and the screen. Misses and extras are never netted. */
@NullMarked
package org.pvsbench.harness.score;

import org.jspecify.annotations.NullMarked;
