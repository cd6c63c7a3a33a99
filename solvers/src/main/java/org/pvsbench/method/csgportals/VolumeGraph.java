package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Winding;
import org.pvsbench.method.csgportals.Volume.Contact;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Solids;

/** Volumes as the cells of a portal graph, numbered in the order of the list. */
record VolumeGraph(List<Volume> volumes, PortalGraph graph) {
    /** The empty space that the solids leave where {@code isWanted}; the rest, such as the outside, is dropped. */
    static VolumeGraph of(PortalGraph ofCells, Solids solids, Predicate<Volume> isWanted, Context context) {
        List<Volume> volumes = new ArrayList<>();
        List<Volume> carved = Carving.volumesOf(solids, context);
        context.beginStage("dropping the outside", carved.size());
        List<Boolean> wanted = context.map(carved.size(), i -> isWanted.test(carved.get(i)));
        for (int i = 0; i < carved.size(); i++) {
            if (wanted.get(i)) {
                volumes.add(carved.get(i));
            } else {
                carved.get(i).remove();
            }
        }
        return of(ofCells, Merging.merged(volumes));
    }

    private static VolumeGraph of(PortalGraph ofCells, List<Volume> volumes) {
        Map<Volume, Integer> numbers = new HashMap<>();
        volumes.forEach(volume -> numbers.put(volume, numbers.size()));
        List<Portal> portals = new ArrayList<>();
        for (int back = 0; back < volumes.size(); back++) {
            Map<Integer, List<Contact>> byNeighbour = new TreeMap<>();
            for (Contact contact : volumes.get(back).contacts()) {
                byNeighbour
                        .computeIfAbsent(numbers.get(contact.beyond()), any -> new ArrayList<>())
                        .add(contact);
            }
            for (Map.Entry<Integer, List<Contact>> neighbour : byNeighbour.entrySet()) {
                if (neighbour.getKey() > back) {
                    portals.add(portal(back, neighbour.getKey(), neighbour.getValue()));
                }
            }
        }
        return new VolumeGraph(volumes, ofCells.withPortals(volumes.size(), portals));
    }

    /** Two convex volumes touch in one convex polygon, so the pieces that merging has left are parts of their hull. */
    private static Portal portal(int back, int front, List<Contact> pieces) {
        Contact largest = Collections.max(
                pieces, Comparator.comparingDouble(piece -> piece.winding().area()));
        List<Vector3d> points = pieces.stream()
                .flatMap(piece -> piece.winding().points().stream())
                .toList();
        Winding hull = ConvexOutline.of(points, largest.plane());
        return new Portal(back, front, hull == null ? largest.winding() : hull, largest.plane());
    }
}
