package org.pvsbench.scene;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * One level, as every generator sees it.
 *
 * @param name a short name for tables, such as {@code e1m1}
 * @param storedPvs the PVS that came with the level, in this scene's cells
 * @param solids worked out on demand, since few generators need them
 * @param facts how the level was read, for {@code info}: snake_case keys with text, numbers or booleans
 * @param warnings what the user should know about the input
 */
public record Scene(
        String name,
        PortalGraph graph,
        Optional<Geometry> geometry,
        Optional<VisibilityMatrix> storedPvs,
        Optional<Supplier<Solids>> solids,
        Optional<SourceFile> sourceFile,
        Map<String, Object> facts,
        List<String> warnings) {
    public Scene {
        facts = Collections.unmodifiableMap(new LinkedHashMap<>(facts));
        warnings = List.copyOf(warnings);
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

    public int cellCount() {
        return graph.cellCount();
    }

    /** The geometry, for work that cannot be done on portals alone. */
    public Geometry requireGeometry() {
        return geometry.orElseThrow(() -> new BadInputException(
                name + " has portals only, and this needs the shapes of its cells: give the .bsp or .map"));
    }

    /** Identifies the cells and portals. Cell numbers mean the same only where hashes are equal. */
    public String hash() {
        MessageDigest digest = sha256();
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(cellCount()).array());
        for (Portal portal : graph.portals()) {
            Winding winding = portal.winding();
            ByteBuffer bytes = ByteBuffer.allocate(3 * Integer.BYTES + 3 * Double.BYTES * winding.size());
            bytes.putInt(portal.back()).putInt(portal.front()).putInt(winding.size());
            bytes.asDoubleBuffer().put(winding.coordinates());
            digest.update(bytes.array());
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
