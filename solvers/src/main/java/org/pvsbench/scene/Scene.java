package org.pvsbench.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * A level or a mesh, as every generator sees it. Its answer is a matrix of viewers by targets: for a level both are
 * its cells, and for a mesh they are view cells and triangles.
 *
 * @param name a short name for tables, such as {@code e1m1}
 * @param storedPvs the PVS that came with the level, in this scene's cells
 * @param solids worked out on demand, since few generators need them
 * @param facts how the level was read, for {@code info}: snake_case keys with text, numbers or booleans
 * @param warnings what the user should know about the input
 */
public record Scene(
        String name,
        Optional<PortalGraph> portals,
        Optional<Mesh> mesh,
        Optional<Geometry> geometry,
        Optional<VisibilityMatrix> storedPvs,
        Optional<Supplier<Solids>> solids,
        Optional<SourceFile> sourceFile,
        Map<String, Object> facts,
        List<String> warnings) {
    public Scene {
        if (portals.isPresent() == mesh.isPresent()) {
            throw new IllegalArgumentException("a scene is either a level or a mesh");
        }
        facts = Collections.unmodifiableMap(new LinkedHashMap<>(facts));
        warnings = List.copyOf(warnings);
    }

    /** A level. */
    public Scene(
            String name,
            PortalGraph graph,
            Optional<Geometry> geometry,
            Optional<VisibilityMatrix> storedPvs,
            Optional<Supplier<Solids>> solids,
            Optional<SourceFile> sourceFile,
            Map<String, Object> facts,
            List<String> warnings) {
        this(name, Optional.of(graph), Optional.empty(), geometry, storedPvs, solids, sourceFile, facts, warnings);
    }

    public static Scene ofMesh(String name, Mesh mesh, Map<String, Object> facts, List<String> warnings) {
        return new Scene(
                name,
                Optional.empty(),
                Optional.of(mesh),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                facts,
                warnings);
    }

    /** A scene of portals alone. */
    public static Scene ofPortals(String name, PortalGraph graph) {
        return new Scene(
                name,
                graph,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Map.of(),
                List.of());
    }

    /** The same level with another δ. */
    public Scene withClearance(double clearance) {
        return new Scene(
                name, graph().withClearance(clearance), geometry, storedPvs, solids, sourceFile, facts, warnings);
    }

    /** The level with every length multiplied by a power of two, which rounds nothing and changes no answer. */
    public Scene scaled(double factor) {
        return factor == 1
                ? this
                : new Scene(
                        name,
                        graph().scaled(factor),
                        geometry.map(shapes -> shapes.scaled(factor)),
                        storedPvs,
                        solids.map(source -> () -> source.get().scaled(factor)),
                        Optional.empty(),
                        facts,
                        warnings);
    }

    /** The number of viewers: a level's cells, or a mesh's view cells. */
    public int cellCount() {
        return mesh.isPresent() ? mesh.get().cells().size() : graph().cellCount();
    }

    /** The number of a level's cells, or of a mesh's triangles. */
    public int targetCount() {
        return mesh.isPresent() ? mesh.get().triangles().count() : cellCount();
    }

    /** The shape of every answer for this scene. */
    public MatrixShape shape() {
        return mesh.isPresent() ? MatrixShape.of(cellCount(), targetCount()) : MatrixShape.square(cellCount());
    }

    /** The cells and portals, for work that only a level allows. */
    public PortalGraph graph() {
        return portals.orElseThrow(() -> new BadInputException(name + " is a mesh, and this needs a level's portals"));
    }

    /** The triangles and view cells, for work that only a mesh allows. */
    public Mesh requireMesh() {
        return mesh.orElseThrow(() -> new BadInputException(name + " is a level, and this needs a mesh"));
    }

    /** The geometry, for work that cannot be done on portals alone. */
    public Geometry requireGeometry() {
        return geometry.orElseThrow(() -> new BadInputException(name
                + (mesh.isPresent()
                        ? " is a mesh, and this needs a level's cells"
                        : " has portals only, and this needs the shapes of its cells: give the .bsp or .map")));
    }

    /**
     * Identifies a level's cells and portals, or a mesh's triangles, view cells and rule for back faces. The numbers of
     * viewers and targets mean the same only where hashes are equal.
     */
    public String hash() {
        return mesh.isPresent() ? SceneHash.of(mesh.get()) : SceneHash.of(graph());
    }
}
