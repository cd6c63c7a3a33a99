package org.pvsbench.harness.results;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.pvsbench.io.BadInputException;

/**
 * Where each file of a results folder lies.
 *
 * @param borrowed by id, the trials and levels whose files lie in another folder
 */
public record Layout(Path root, Map<String, Home> borrowed) {
    private static final int LONGEST_NAME = 40;
    private static final int ID_DIGITS = 10;

    /** The folder that holds a trial or level, and its id there. */
    public record Home(Layout folder, String id) {}

    public Layout(Path root) {
        this(root, Map.of());
    }

    /** A part of a file's name that recalls the text, and is safe on every file system. */
    public static String fileNamePart(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-");
        return plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^-|-$", "");
    }

    /** The id of a level or trial: a name for people, and the start of a digest to tell it from others. */
    public static String id(String name, String hexDigest) {
        return fileNamePart(name) + "_" + hexDigest.substring(0, ID_DIGITS);
    }

    static boolean isId(String name) {
        return name.matches("[a-z0-9_-]*_[0-9a-f]{" + ID_DIGITS + "}(-\\d+)?");
    }

    /** The scene, and the files of the certificate. */
    static boolean isFileOfLevel(String name) {
        return name.matches(
                "scene\\.json\\.gz|mesh\\.npz|reference\\.pvsz|certifi(ed|cate)\\.json|witnesses\\.csv|(lower|upper)\\.\\w+");
    }

    public Path manifest() {
        return root.resolve("results.json");
    }

    public Path runs() {
        return root.resolve("runs.csv");
    }

    public Path trials() {
        return root.resolve("trials");
    }

    public Path matrix(String trial) {
        return fileOf(trial, ".pvsz");
    }

    /** Where a folder of format version 1 has the matrix. */
    Path denseMatrix(String trial) {
        return fileOf(trial, ".pvs");
    }

    Path trialRecord(String trial) {
        return fileOf(trial, ".json");
    }

    public Path worstView(String trial) {
        return fileOf(trial, ".png");
    }

    /** Names the experiment that may resume here. */
    public Path owner() {
        return root.resolve(".owner");
    }

    Path levels() {
        return root.resolve("levels");
    }

    public Path level(String levelId) {
        Home home = homeOf(levelId);
        return home.folder().levels().resolve(checked(home.id()));
    }

    public Path scene(String levelId) {
        return level(levelId).resolve("scene.json.gz");
    }

    /** In the place of {@link #scene}, for a mesh. */
    Path mesh(String levelId) {
        return level(levelId).resolve("mesh.npz");
    }

    /** A reference that is no one trial's matrix. */
    public Path pooledReference(String levelId) {
        return level(levelId).resolve("reference.pvsz");
    }

    public Path certificate(String levelId) {
        return level(levelId).resolve("certificate");
    }

    private Path fileOf(String trial, String ending) {
        Home home = homeOf(trial);
        return home.folder().trials().resolve(checked(home.id()) + ending);
    }

    private Home homeOf(String id) {
        return borrowed.getOrDefault(id, new Home(this, id));
    }

    /** Ids are read back from files, and must not lead out of the folder. */
    private String checked(String id) {
        if (!id.matches("[a-z0-9_-]+")) {
            throw new BadInputException(root + ": '" + id + "' is not the id of a trial or level");
        }
        return id;
    }
}
