package org.pvsbench.level.map;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.csg.Material;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.Game;

/** What one game's compiler makes of a source. Each game has one class, whose constants are its table of rules. */
interface GameRules {
    static GameRules of(Game game, MapSource source, SourceOptions options, boolean detailBlocks) throws IOException {
        return switch (game) {
            case QUAKE -> new QuakeRules(options);
            case HALF_LIFE -> new HalfLifeRules(options);
            case QUAKE2 -> new Quake2Rules(options, WalTextures.of(source, options));
            case QUAKE3 -> Quake3Rules.of(source, options, detailBlocks);
        };
    }

    /** The entities as the compiler goes on with them, once it has done what the source asks of it first. */
    default List<Entity> entities(MapSource source) throws IOException {
        return source.entities();
    }

    /** The brushes of any other entity move or are triggers, and never block sight. */
    boolean isPartOfWorld(Entity entity);

    /** Air for a brush that only guides a compiler or a player. Refuses one whose effect is not followed. */
    Material materialOf(Entity.Shape brush, Entity owner);

    /** Whether cells are parted along the side before any wall parts them. */
    boolean isHint(Entity.BrushSide side);

    boolean isDrawn(Entity.BrushSide side);

    /** The point from which the compiler floods the level for this point entity, if it does. */
    Optional<Vector3dc> floodStart(Entity entity, Vector3d origin);

    /** What had to be taken on trust for the brushes asked about so far. */
    default Optional<String> assumption() {
        return Optional.empty();
    }

    static BadInputException notFollowed(Entity.SourceLine place, String what) {
        return new BadInputException(place + ": " + what
                + " changes the level in a way that pvsbench does not follow; compile the level, and give the .bsp");
    }
}
