package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.compile.LeakException;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** Compiles {@code .map} files. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * A source that may be for several games is compiled by the rules of each, and refused unless they agree. If the
     * level leaks, the way out is written as a {@link LeakTrail}, and the {@link BadInputException} says where.
     */
    public static Scene compile(Path file, CompileOptions options, SourceOptions reading) throws IOException {
        MapSource source = MapSource.read(file);
        Set<Game> games = reading.game().map(Set::of).orElseGet(() -> GameEvidence.gamesThatFit(source));
        List<Scene> scenes = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Game game : games) {
            try {
                scenes.add(BspCompiler.compile(MapReader.read(source, game, reading, options.detailBlocks()), options));
            } catch (BadInputException refusal) {
                refusals.add(refusal);
            }
        }
        if (scenes.isEmpty()) {
            throw explained(file, refusals.get(0));
        }
        if (!refusals.isEmpty()
                || scenes.stream().map(MapFiles::shapeOf).distinct().count() > 1) {
            throw new BadInputException(file + ": nothing in it says whether it is a source for "
                    + eitherOf(games, Game::title) + ", and their rules give different levels; say which with --game "
                    + eitherOf(games, Parameter::format));
        }
        return scenes.get(0);
    }

    /** All that a reading decides. The hash alone covers the portals, and not where a lone cell lies or what is drawn. */
    private static List<Object> shapeOf(Scene scene) {
        Geometry geometry = scene.requireGeometry();
        return List.of(
                scene.hash(),
                geometry.cells().stream().map(Cell::bounds).toList(),
                geometry.tree().leaves(),
                geometry.faces().size());
    }

    private static BadInputException explained(Path file, BadInputException refusal) throws IOException {
        if (!(refusal instanceof LeakException leak)) {
            return refusal;
        }
        Path written = LeakTrail.write(file.resolveSibling(Blueprint.nameOf(file) + ".pts"), leak.path());
        return new BadInputException(file + ": " + leak.getMessage() + "; its path is in " + written, leak);
    }

    private static String eitherOf(Set<Game> games, Function<Game, String> word) {
        return games.stream().map(word).collect(Collectors.joining(" or "));
    }
}
