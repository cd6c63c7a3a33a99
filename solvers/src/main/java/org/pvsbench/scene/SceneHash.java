package org.pvsbench.scene;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.io.Sha256;

/** The bytes that identify a scene. Stored results hold the hashes, so the bytes of a kind of scene never change. */
final class SceneHash {
    private final MessageDigest digest = Sha256.start();
    private final ByteBuffer pending = ByteBuffer.allocate(1 << 14);

    private SceneHash() {}

    static String of(PortalGraph graph) {
        SceneHash hash = new SceneHash();
        hash.room().putInt(graph.cellCount());
        for (Portal portal : graph.portals()) {
            hash.room()
                    .putInt(portal.back())
                    .putInt(portal.front())
                    .putInt(portal.winding().size());
            for (double coordinate : portal.winding().coordinates()) {
                hash.room().putDouble(coordinate);
            }
        }
        if (graph.clearance() != Tolerances.CLEARANCE) {
            hash.add(graph.clearance());
        }
        return hash.finish();
    }

    /** How the file shares its vertices, and what it calls its objects, changes no answer and so no hash. */
    static String of(Triangles triangles) {
        SceneHash hash = new SceneHash();
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            hash.room().putInt(triangles.objectOf(triangle));
            for (int i = 0; i < 9; i++) {
                hash.add(triangles.coordinate(triangles.vertex(triangle, i / 3), i % 3));
            }
        }
        return hash.finish();
    }

    static String of(Mesh mesh) {
        SceneHash hash = new SceneHash();
        hash.room().put((mesh.triangles().hash() + mesh.backFaces()).getBytes(StandardCharsets.US_ASCII));
        for (ViewCell cell : mesh.cells()) {
            hash.room().putInt(cell.frustum().isPresent() ? 1 : 0);
            cell.corners().forEach(hash::add);
            cell.frustum().ifPresent(frustum -> {
                hash.add(frustum.forward());
                hash.add(frustum.up());
                hash.add(frustum.halfWidth());
                hash.add(frustum.halfHeight());
            });
        }
        return hash.finish();
    }

    private void add(Vector3dc point) {
        add(point.x());
        add(point.y());
        add(point.z());
    }

    /** Adding zero makes one number of -0 and 0. */
    private void add(double value) {
        room().putDouble(value + 0.0);
    }

    /** The buffer, with room for a few more values. */
    private ByteBuffer room() {
        if (pending.remaining() < 64) {
            digest.update(pending.flip());
            pending.clear();
        }
        return pending;
    }

    private String finish() {
        digest.update(pending.flip());
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }
}
