/**
 * Medians with intervals, Pareto fronts and paired tests, on plain numbers. Nothing here assumes a distribution.
 */
@NullMarked
package org.pvsbench.harness.score.stats;

import org.jspecify.annotations.NullMarked;
