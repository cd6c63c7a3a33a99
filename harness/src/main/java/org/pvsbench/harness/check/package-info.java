/** The regression gate: a baseline of accepted results, and what has become worse since. */
@NullMarked
package org.pvsbench.harness.check;

import org.jspecify.annotations.NullMarked;
