package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/**
 * A {@code .map} as it is written, before any game's rules give it a meaning.
 *
 * @param statedGame what follows {@code // Game:} at the top, where TrenchBroom writes it; else empty
 */
record MapSource(Path file, String statedGame, List<Entity> entities) {
    static MapSource read(Path file) throws IOException {
        SizeLimits.checkFileSize(file.toString(), Files.size(file));
        MapTokens tokens = new MapTokens(file.toString(), Files.readAllBytes(file));
        MapSource source = new MapSource(file, tokens.remarkAtTop("Game:"), MapParser.parse(tokens));
        if (source.entities().stream().noneMatch(entity -> entity.className().equals("worldspawn"))) {
            throw new BadInputException(file + ": has no worldspawn entity, so it is not a level's source");
        }
        return source;
    }

    Stream<Entity.BrushSide> sides() {
        return entities.stream().flatMap(Entity::sides);
    }
}
