/** From what a user asks for, through a plan of trials, to a filled results folder that can be resumed. */
@NullMarked
package org.pvsbench.harness.run.experiment;

import org.jspecify.annotations.NullMarked;
