/**
 * The generator that runs a program in any language, or scores a file that one wrote.
 *
 * <p>{@code External} fills the command's {@code Template}, and {@code Exchange} writes the files that it names into a
 * scratch folder and reads the answer back. No shell reads the command, so no value can become two arguments. Writing
 * and reading those files is off the clock. A missing, damaged or misshapen answer fails the trial.
 */
@NullMarked
package org.pvsbench.harness.run.external;

import org.jspecify.annotations.NullMarked;
