package org.pvsbench.harness.run.plugin;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Settings;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** The generators at hand: those that come with pvsbench, and those of a workspace's plug-ins. */
public final class Catalog {
    private static final String SERVICES = "META-INF/services/" + Generator.class.getName();

    private final Workspace workspace;
    private final List<Path> jars;
    private final SortedMap<String, Generator> generators = new TreeMap<>();
    private final Map<Set<Path>, String> codeDigests = new HashMap<>();

    private final Map<Path, String> fileDigests = new HashMap<>();

    public Catalog(Workspace workspace) {
        this.workspace = workspace;
        jars = workspace.plugins().stream().map(Path::of).toList();
        long jarsOfGenerators = jars.stream().filter(Catalog::namesGenerators).count();
        try {
            ServiceLoader.load(Generator.class, loaderOf(jars)).forEach(this::add);
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getCause() == null ? "" : ": " + e.getCause();
            throw new BadInputException(
                    String.join(", ", workspace.plugins()) + ": a plug-in cannot be loaded: " + e.getMessage() + cause,
                    e);
        }
        if (!jars.isEmpty() && jarsOfGenerators == 0) {
            throw new BadInputException(String.join(", ", workspace.plugins())
                    + ": holds no generator; a plug-in names its classes in " + SERVICES);
        }
    }

    public Workspace workspace() {
        return workspace;
    }

    /** pvsbench's own, unless it runs from a folder of classes, and then the plug-ins. */
    public List<Path> jars() {
        return Stream.concat(Code.ownLocations().stream().filter(Files::isRegularFile), jars.stream())
                .toList();
    }

    /** What else decides a generator's result on a level: an external method's program and files. */
    public static List<Path> filesOf(Generator generator, Settings settings, String levelName) {
        return generator instanceof OutOfProcess foreign ? foreign.files(settings, levelName) : List.of();
    }

    /** In order of name. */
    public List<Generator> generators() {
        return List.copyOf(generators.values());
    }

    public Generator named(String name) {
        Generator generator = generators.get(name);
        if (generator == null) {
            throw new BadInputException(Spelling.unknown("generator", name, generators.keySet()));
        }
        return generator;
    }

    /** The generator of that name, ready for the given settings. */
    public Generator find(String name, Map<String, String> given) {
        Generator generator = named(name);
        return generator instanceof OutOfProcess foreign
                ? foreign.configured(given, Path.of(workspace.folder()))
                : generator;
    }

    /** Changes when pvsbench does, or an external program's files, or for a plug-in any of the jars, since it may call into any. */
    public String codeDigest(Generator generator, Settings settings, String levelName) throws IOException {
        Set<Path> locations = new LinkedHashSet<>(Code.ownLocations());
        if (locations.add(Code.locationOf(generator.getClass()))) {
            locations.addAll(jars);
        }
        if (!codeDigests.containsKey(locations)) {
            codeDigests.put(locations, Code.digest(locations));
        }
        Digest digest = new Digest();
        digest.addText(codeDigests.get(locations));
        for (Path file : filesOf(generator, settings, levelName)) {
            digest.addText(digestOfFile(file));
        }
        return digest.finish();
    }

    private String digestOfFile(Path file) throws IOException {
        String known = fileDigests.get(file);
        if (known == null) {
            Digest digest = new Digest();
            digest.addFiles(file);
            known = digest.finish();
            fileDigests.put(file, known);
        }
        return known;
    }

    private void add(Generator generator) {
        Generator namesake = generators.putIfAbsent(generator.name(), generator);
        if (namesake != null) {
            throw new BadInputException(Code.locationOf(generator.getClass()) + ": the name '" + generator.name()
                    + "' is already taken by " + namesake.getClass().getName());
        }
    }

    private static ClassLoader loaderOf(List<Path> jars) {
        return new URLClassLoader(
                jars.stream().map(Catalog::urlOf).toArray(URL[]::new), Catalog.class.getClassLoader());
    }

    private static URL urlOf(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalStateException("every file has a URL", e);
        }
    }

    /** Also refuses a missing or damaged jar, which a class loader would pass over in silence. */
    private static boolean namesGenerators(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new BadInputException(jar + ": no such plug-in jar");
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(SERVICES) != null;
        } catch (IOException e) {
            throw new BadInputException(jar + ": not a jar: " + e.getMessage(), e);
        }
    }
}
