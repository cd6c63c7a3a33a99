package org.pvsbench.level.mesh;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.UpAxis;
import org.pvsbench.scene.ViewCell;

/** Finds the view cells of one mesh: in the file that the user names, in the one beside the mesh, or by itself. */
final class CellSource {
    private final String meshName;
    private final Triangles triangles;
    private final List<String> warnings;
    private @Nullable UpAxis up;

    CellSource(String meshName, Triangles triangles, List<String> warnings) {
        this.meshName = meshName;
        this.triangles = triangles;
        this.warnings = warnings;
    }

    List<ViewCell> besideOrChosen(Path mesh) throws IOException {
        Path file = MeshFiles.cellsBeside(mesh);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return read(file.toString());
        }
        String lines = OpenCells.choose(mesh.toString(), triangles);
        String text =
                "# View cells that pvsbench chose in open space. Each box is given by two opposite corners.\n" + lines;
        String notice = mesh + ": no view cells were given, so some were chosen in open space";
        try {
            WholeFile.writeText(file, text);
            warnings.add(notice + " and saved as " + file + "; edit that file to choose your own");
        } catch (IOException readOnly) {
            warnings.add(notice + ". They cannot be saved beside the mesh; to edit them, put these lines in a file"
                    + " for --cells:\n" + lines.strip());
        }
        return read(file.toString(), new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), List.of());
    }

    /** The choices for a {@code scenes.txt} follow its name, each after a colon. */
    List<ViewCell> read(String argument) throws IOException {
        String file = argument;
        List<String> choices = new ArrayList<>();
        while (!new File(file).exists() && file.matches("(?i).*\\.txt:.*")) {
            choices.add(0, file.substring(file.lastIndexOf(':') + 1));
            file = file.substring(0, file.lastIndexOf(':'));
        }
        WholeFile.refuseFolder(Path.of(file));
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return read(file, in, choices);
        }
    }

    private List<ViewCell> read(String file, InputStream in, List<String> choices) throws IOException {
        TextLines lines = new TextLines(file, in);
        while (lines.advance()) {
            if (lines.hasWord()) {
                return GvsScenes.isHeading(lines)
                        ? GvsScenes.read(file, lines, meshName, choices)
                        : CellsFile.read(lines, () -> guessedUp(file));
            }
        }
        throw new BadInputException(file + ": has no view cells; write one as 'box X Y Z X Y Z'");
    }

    private Vector3dc guessedUp(String file) {
        if (up == null) {
            up = UpAxis.of(triangles);
            warnings.add(file + ": a cell has 'look' but no 'up X Y Z', so up is taken to be " + Parameter.format(up));
        }
        return up.direction();
    }
}
