package org.pvsbench.scene;

import java.io.IOException;

/** The compiled level that a scene was read from, which may lie inside an archive. */
public interface SourceFile {
    /** The name without folders, such as {@code e1m1.bsp}. */
    String fileName();

    byte[] read() throws IOException;
}
