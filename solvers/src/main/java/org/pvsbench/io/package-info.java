/**
 * A user's files and words: how faults in them are reported, and how they are kept safe.
 *
 * <p>{@link org.pvsbench.io.WholeFile} writes every file, whole or not at all. {@link org.pvsbench.io.Outputs} holds
 * the one rule for what a command may replace. {@link org.pvsbench.io.BadInputException} carries a message that stands
 * alone, and {@link org.pvsbench.io.SizeLimits} refuses what is too large before the work. Nothing here knows a format
 * of level or result.
 */
@NullMarked
package org.pvsbench.io;

import org.jspecify.annotations.NullMarked;
