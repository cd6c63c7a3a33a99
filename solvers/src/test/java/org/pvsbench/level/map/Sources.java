package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.level.bsp.Game;

/** The ways in which the tests read a source. */
final class Sources {
    static final SourceOptions WITHOUT_SHADERS =
            new SourceOptions(Optional.empty(), Optional.empty(), true, Optional.empty());

    private Sources() {}

    static SourceOptions options(Game game) {
        return new SourceOptions(Optional.of(game), Optional.empty(), true, Optional.empty());
    }

    static Blueprint blueprint(Path quakeSource) throws IOException {
        return MapReader.read(MapSource.read(quakeSource), Game.QUAKE, options(Game.QUAKE), false);
    }
}
