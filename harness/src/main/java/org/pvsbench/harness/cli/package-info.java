/** The command line: one class per command, which reads arguments, calls the work and prints. */
@NullMarked
package org.pvsbench.harness.cli;

import org.jspecify.annotations.NullMarked;
