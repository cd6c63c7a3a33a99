package org.pvsbench.harness.report.figure;

/** Something to print in a paper. */
public sealed interface Figure permits Chart, Gallery {
    String title();

    /** What a reader must know to read it rightly, in whole sentences. */
    String caption();
}
