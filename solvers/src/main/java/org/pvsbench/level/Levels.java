package org.pvsbench.level;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pvsbench.compile.CsgFiles;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Stamp;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.level.map.MapFiles;
import org.pvsbench.level.mesh.MeshFiles;
import org.pvsbench.level.mesh.Town;
import org.pvsbench.scene.Scene;

/** Opens levels by the names that users give them. Whatever cannot be read is a {@link BadInputException}. */
public final class Levels {
    private Levels() {}

    public static Scene open(String level) {
        return open(level, ReadOptions.DEFAULTS);
    }

    /** An archive, folder or glob will do if it stands for a single level. */
    public static Scene open(String level, ReadOptions options) {
        Scene scene = read(level, options);
        double clearance = options.get(ReadOptions.CLEARANCE);
        return clearance == 0 || scene.portals().isEmpty() ? scene : scene.withClearance(clearance);
    }

    private static Scene read(String level, ReadOptions options) {
        try {
            return level.startsWith(BuiltinLevels.PREFIX)
                    ? openBuiltIn(level, options)
                    : open(LevelFile.named(theOneIn(level)), options);
        } catch (IOException | InvalidPathException e) {
            throw unreadable(level, e);
        }
    }

    private static Scene openBuiltIn(String level, ReadOptions options) throws IOException {
        String name = level.substring(BuiltinLevels.PREFIX.length()).strip();
        return name.split(":", 2)[0].strip().equals(Town.NAME)
                ? MeshFiles.openTown(name, options.meshOptions())
                : BuiltinLevels.open(level, options.compileOptions());
    }

    private static String theOneIn(String argument) {
        List<String> found = expand(List.of(argument));
        if (found.size() > 1) {
            throw new BadInputException(argument + ": stands for " + found.size()
                    + " levels, and one is needed here, such as " + found.get(0));
        }
        return found.get(0);
    }

    /** The single levels that the arguments stand for, each once: an archive, folder or glob may hold many. */
    public static List<String> expand(List<String> arguments) {
        Set<String> levels = new LinkedHashSet<>();
        for (String argument : arguments) {
            levels.addAll(argument.startsWith(BuiltinLevels.PREFIX) ? List.of(argument) : search(argument));
        }
        return List.copyOf(levels);
    }

    private static List<String> search(String argument) {
        if (argument.isBlank()) {
            throw new BadInputException("the name of a level is empty");
        }
        try {
            List<String> found = LevelSearch.expand(argument);
            if (found.isEmpty()) {
                throw new BadInputException(argument + ": no level is there");
            }
            return found;
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw unreadable(argument, e);
        }
    }

    private static Scene open(LevelFile file, ReadOptions options) throws IOException {
        if (MeshFiles.isMeantAsMesh(file.fileName())) {
            return MeshFiles.open(pathOf(file), options.meshOptions());
        }
        return switch (LevelFile.extensionOf(file.fileName())) {
            case ".prt" -> PortalScene.open(file, options);
            case ".map" -> MapFiles.compile(pathOf(file), options.compileOptions(), options.sourceOptions());
            case ".csg" -> CsgFiles.compile(pathOf(file), options.compileOptions());
            default -> openCompiled(file, options);
        };
    }

    private static Scene openCompiled(LevelFile file, ReadOptions options) throws IOException {
        CompiledLevel level = CompiledLevel.read(new BspFile(file.name(), file.read()));
        return Stamp.SHAPELESS.isOn(level.file())
                ? PortalScene.openBeside(file, level, options)
                : BspScene.open(file, level, options);
    }

    private static Path pathOf(LevelFile source) {
        return source.onDisk()
                .orElseThrow(() -> new BadInputException(
                        source.name() + ": only .bsp and .prt files are read inside archives; unpack it first"));
    }

    private static BadInputException unreadable(String level, Exception fault) {
        Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
        if (cause instanceof NoSuchFileException missing) {
            return new BadInputException(missing.getFile() + ": no such file", fault);
        }
        if (cause instanceof AccessDeniedException denied) {
            return new BadInputException(denied.getFile() + ": permission denied", fault);
        }
        return new BadInputException(level + ": cannot be read: " + fault.getMessage(), fault);
    }
}
