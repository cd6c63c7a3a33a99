/**
 * A sampler of whole lines that aims at the rim of what it knows, after Wonka and others, "Guided Visibility Sampling"
 * (2006), and Bittner and others, "Adaptive Global Visibility Sampling" (2009). It needs portals only, and every pair
 * that it finds has a witness. Read the files in this order:
 *
 * <ol>
 *   <li>{@code LineRounds} walks lines in rounds, each aimed by what the rounds before it found.
 *   <li>A {@code Bundle} begins with one line through each portal. After that it picks a known line, and a portal beside
 *       it that leads to a cell not yet seen.
 *   <li>{@code Swing} turns the line towards that portal, keeping it inside the others as far as it can.
 *   <li>The line is walked from wall to wall, and {@code WitnessedPairs} credits every pair of cells along it.
 * </ol>
 */
@NullMarked
package org.pvsbench.method.guided;

import org.jspecify.annotations.NullMarked;
