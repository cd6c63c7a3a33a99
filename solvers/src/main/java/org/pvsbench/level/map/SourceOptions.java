package org.pvsbench.level.map;

import java.nio.file.Path;
import java.util.Optional;
import org.pvsbench.csg.Material;
import org.pvsbench.level.bsp.Game;

/**
 * What the user says about a source.
 *
 * @param game whose rules it is read by; if empty, the source must show that
 * @param gameFiles a folder or archive with shader scripts or textures, besides those that lie beside {@code maps/}
 * @param withoutShaders whether no script is to be read, so that each shader but the standard ones is opaque
 * @param liquidsBlock whether the surface of a liquid blocks sight; if empty, as the game's compiler has it
 */
public record SourceOptions(
        Optional<Game> game, Optional<Path> gameFiles, boolean withoutShaders, Optional<Boolean> liquidsBlock) {

    /** A liquid that sight passes through is mist. */
    Material liquid(Material kind, boolean blocksByDefault) {
        return liquidsBlock.orElse(blocksByDefault) ? kind : Material.MIST;
    }
}
