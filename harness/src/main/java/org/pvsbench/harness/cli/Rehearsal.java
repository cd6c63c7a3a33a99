package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Files;
import org.pvsbench.harness.run.process.ScratchFolder;

/** Runs the short commands on a tiny level, so that the launcher can list the classes that they load, and archive them. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        try (ScratchFolder scratch = ScratchFolder.create()) {
            String level = scratch.path().resolve("level.bsp").toString();
            String matrix = scratch.path().resolve("level.pvs").toString();
            run("export", "builtin:rooms:cells=20", "-o", level);
            run("solve", level, "-o", level);
            run("solve", level, "-o", matrix, "--threads", "1");
            run("info", level);
            // Without its portal file, a level takes another way through the reader.
            Files.delete(scratch.path().resolve("level.prt"));
            run("info", level);
        }
        // What only the real entry point loads.
        Main.main(new String[] {"--version"});
    }

    private static void run(String... args) throws IOException {
        if (Main.commandLine(args).execute(args) != Subcommand.DONE) {
            throw new IOException("the rehearsal of " + args[0] + " failed");
        }
    }
}
