package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.method.csgportals.Volume.Contact;

/**
 * Joins volumes that make a convex whole. A solid's cuts outlive their reason once the next solid abuts it, and each
 * needless portal multiplies the chains that a flood must follow.
 */
final class Merging {
    /** Units. Far below a flood's slack, so that a joined volume is convex for all that the flood can tell. */
    private static final double LARGEST_DENT = 1e-5;

    private Merging() {}

    static List<Volume> merged(List<Volume> volumes) {
        List<Volume> all = new ArrayList<>(volumes);
        for (int i = 0; i < all.size(); i++) {
            Volume volume = all.get(i);
            volume.contacts().stream()
                    .sorted(Comparator.comparingDouble(
                            contact -> -contact.winding().area()))
                    .filter(contact -> makeConvexWhole(volume, contact))
                    .findFirst()
                    .ifPresent(contact -> all.add(join(volume, contact)));
        }
        all.removeIf(Volume::isGone);
        return all;
    }

    /** Two convex regions that meet in a plane have a convex union when each lies within the other's other sides. */
    private static boolean makeConvexWhole(Volume volume, Contact contact) {
        return liesBehindOneSideOnly(volume, contact.beyond()) && liesBehindOneSideOnly(contact.beyond(), volume);
    }

    private static boolean liesBehindOneSideOnly(Volume volume, Volume other) {
        List<Plane> sides = sidesThatCut(volume, other);
        return sides.size() == 1 && other.region().side(sides.get(0), LARGEST_DENT) == Side.BACK;
    }

    private static List<Plane> sidesThatCut(Volume volume, Volume other) {
        return volume.region().halfSpaces().stream()
                .filter(side -> other.region().side(side, LARGEST_DENT) != Side.FRONT)
                .toList();
    }

    private static Volume join(Volume volume, Contact between) {
        Volume other = between.beyond();
        List<Plane> sides = new ArrayList<>(volume.region().halfSpaces());
        sides.addAll(other.region().halfSpaces());
        sides.removeAll(sidesThatCut(volume, other));
        sides.removeAll(sidesThatCut(other, volume));
        Volume whole = new Volume(Regions.within(volume.bounds().union(other.bounds()), sides), volume.medium());
        List<Contact> contacts = new ArrayList<>(volume.contacts());
        contacts.addAll(other.contacts());
        volume.remove();
        other.remove();
        for (Contact contact : contacts) {
            if (!contact.beyond().isGone()) {
                whole.open(contact.beyond(), contact.winding(), contact.plane());
            }
        }
        return whole;
    }
}
