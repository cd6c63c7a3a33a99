/**
 * The one way to run another program, for external methods and for peers alike.
 *
 * <p>{@link org.pvsbench.harness.run.process.Program} starts it with no shell, and measures its time and memory. Nothing
 * that it starts outlives its run, whether that ends, times out or is interrupted; on Linux not even if pvsbench is
 * killed outright. Only the end of its output is kept. Nothing here knows of scenes or matrices.
 */
@NullMarked
package org.pvsbench.harness.run.process;

import org.jspecify.annotations.NullMarked;
