package org.pvsbench.harness.run.process;

import java.util.List;

/** Ends the processes that other people's methods run in. */
public final class ProcessTree {
    private ProcessTree() {}

    /** Children are listed before their parent dies, which would orphan them, and killed after, so it starts no more. */
    public static void kill(ProcessHandle root) {
        List<ProcessHandle> children = root.children().toList();
        root.destroyForcibly();
        children.forEach(ProcessTree::kill);
    }

    public static void killDescendants(ProcessHandle root) {
        root.children().forEach(ProcessTree::kill);
    }
}
