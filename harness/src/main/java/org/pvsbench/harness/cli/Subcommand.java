package org.pvsbench.harness.cli;

import java.util.concurrent.Callable;

/**
 * A picocli command under {@code pvsbench}, found through {@link java.util.ServiceLoader}. It returns its exit status,
 * and throws {@link org.pvsbench.io.BadInputException} for bad input.
 */
public interface Subcommand extends Callable<Integer> {
    int DONE = 0;
    int FAULT_FOUND = 1;
    int BAD_INPUT = 2;

    /** No fault was found, but the budget ran out before one was ruled out. */
    int UNDECIDED = 3;
}
