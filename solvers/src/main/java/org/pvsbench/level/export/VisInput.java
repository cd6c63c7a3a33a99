package org.pvsbench.level.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.bsp.Stamp;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Any scene as the pair of files that a game's vis compiler takes. Bit k of the compiler's answer is cell k. */
public final class VisInput {
    /** The compilers that have been run on these files. */
    public enum Tool {
        /** The {@code vis} of ericw-tools. */
        ERICW,
        /** {@code q3map2 -vis}. */
        Q3MAP2
    }

    private VisInput() {}

    /** Writes the {@code .bsp}, and the {@link #portalFileBeside} it. */
    public static void write(Scene scene, Path bsp, Tool tool) throws IOException {
        byte[] level = tool == Tool.ERICW ? MinimalBsp.quake(scene) : MinimalBsp.quake3(scene);
        WholeFile.writeText(
                portalFileBeside(bsp), PrtWriter.ofCells(scene, tool == Tool.ERICW ? Game.QUAKE : Game.QUAKE3));
        WholeFile.write(bsp, out -> out.write(level));
    }

    /** The PVS that a compiler has put into a {@code .bsp} from {@link #write}. */
    public static VisibilityMatrix readAnswer(Path bsp, int cellCount) throws IOException {
        CompiledLevel level = CompiledLevel.read(new BspFile(bsp.toString(), Files.readAllBytes(bsp)));
        VisibilityMatrix answer =
                BspSource.ofBits(level).storedPvs().orElseThrow(() -> new BadInputException(bsp + ": holds no PVS"));
        if (level.bitCount() != cellCount) {
            throw new BadInputException(bsp + ": holds " + level.bitCount() + " cells, but the level has " + cellCount);
        }
        return answer;
    }

    /** Whether the file was written here, so that nobody's work is lost with it. */
    public static boolean isMinimal(Path bsp) throws IOException {
        try {
            return Stamp.EXPORTED.isOn(new BspFile(bsp.toString(), Files.readAllBytes(bsp)));
        } catch (BadInputException e) {
            return false;
        }
    }

    public static Path portalFileBeside(Path bsp) {
        return bsp.resolveSibling(String.valueOf(bsp.getFileName()).replaceFirst("(?i)(\\.bsp)?$", ".prt"));
    }
}
