package org.pvsbench.generator;

/** Hears how far work has come. It is called often and from any thread, so it must be cheap. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, done, total) -> {};

    void report(String stage, long done, long total);
}
