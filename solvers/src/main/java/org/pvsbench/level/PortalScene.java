package org.pvsbench.level;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.prt.PortalFile;
import org.pvsbench.level.prt.PrtReader;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Makes a scene of portals alone. */
final class PortalScene {
    private PortalScene() {}

    static Scene open(LevelFile file, ReadOptions options) throws IOException {
        return scene(file, read(file, options), Optional.empty());
    }

    /** For a {@code .bsp} that was exported from bare portals. It adds only the PVS that a compiler has put into it. */
    static Scene openBeside(LevelFile bsp, CompiledLevel level, ReadOptions options) throws IOException {
        String need =
                bsp.name() + ": was exported from portals alone, and means nothing without the .prt written with it";
        PortalFile portals = read(bsp.sibling(".prt").orElseThrow(() -> new BadInputException(need)), options);
        if (portals.graph().cellCount() != level.bitCount()) {
            throw new BadInputException(need + "; the one beside it has "
                    + portals.graph().cellCount() + " cells, not " + level.bitCount());
        }
        return scene(bsp, portals, BspSource.ofBits(level).storedPvs());
    }

    private static PortalFile read(LevelFile file, ReadOptions options) throws IOException {
        PortalFile portals = PrtReader.read(file.name(), file.read());
        if (options.detail() != ReadOptions.Detail.OPEN
                || options.liquidsBlock().isPresent()) {
            throw new BadInputException(
                    file.name() + ": a portal file knows nothing of detail or liquids; give the .bsp or .map");
        }
        return portals;
    }

    private static Scene scene(LevelFile file, PortalFile portals, Optional<VisibilityMatrix> stored) {
        return new Scene(
                LevelFile.stemOf(file.fileName()),
                portals.graph(),
                Optional.empty(),
                stored,
                Optional.empty(),
                Optional.empty(),
                Map.of("format", portals.dialect().title()),
                List.of());
    }
}
