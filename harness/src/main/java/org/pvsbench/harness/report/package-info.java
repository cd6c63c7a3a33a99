/**
 * Turns stored results into figures and tables. Every number comes from rows of {@code runs.csv}, so a folder without
 * its matrices gives the same charts; only the two galleries of pictures look at a matrix or a scene.
 *
 * <ol>
 *   <li>{@link Gathering} makes one set of results from several folders.
 *   <li>{@link Methods} sorts the trials that a {@link Selection} names into a {@link Study}: series ({@link Method}),
 *       their points on each level ({@link Setting}), and those followed over levels ({@link Track}).
 *   <li>{@link Measures} lists what can be read off a setting.
 *   <li>{@link StandardExhibits} and {@link RequestedExhibit} choose what to make. Each kind has a class, of which
 *       {@link TradeOff} is the chief.
 *   <li>{@link Report} writes them, and the page.
 * </ol>
 *
 * <p>Unlike scenes are never mixed, times from unlike machines are never pooled or ranked together, and each caption
 * says what its errors rest on.
 */
@NullMarked
package org.pvsbench.harness.report;

import org.jspecify.annotations.NullMarked;
