package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;

/** A convex piece of empty space, and its contacts into others. It changes as operations cut up its neighbours. */
final class Volume {
    private final ConvexRegion region;
    private final Box bounds;
    private final String medium;
    private final List<Contact> contacts = new ArrayList<>();
    private boolean gone;

    /** The winding and the plane face out of the volume that lists the contact. */
    record Contact(Volume beyond, Winding winding, Plane plane) {}

    /** The halves of a volume that was cut. */
    record Halves(Volume front, Volume back) {}

    Volume(ConvexRegion region, String medium) {
        this.medium = medium;
        this.region = region;
        bounds = region.bounds();
    }

    ConvexRegion region() {
        return region;
    }

    Box bounds() {
        return bounds;
    }

    String medium() {
        return medium;
    }

    List<Contact> contacts() {
        return List.copyOf(contacts);
    }

    boolean isGone() {
        return gone;
    }

    /** Opens this volume and another to each other. The plane faces into the other. */
    void open(Volume beyond, Winding winding, Plane plane) {
        contacts.add(new Contact(beyond, winding, plane));
        beyond.contacts.add(new Contact(this, winding.reversed(), plane.flipped()));
    }

    /** Takes the volume away, and so closes its contacts. */
    void remove() {
        gone = true;
        for (Contact contact : contacts) {
            contact.beyond().contacts.removeIf(back -> back.beyond().gone);
        }
        contacts.clear();
    }

    /** Replaces the volume by two that are open to each other, and that share out its contacts. */
    Halves cut(Plane plane) {
        ConvexRegion.TwoSides split = region.split(plane);
        Volume front = new Volume(split.front(), medium);
        Volume back = new Volume(split.back(), medium);
        for (Contact contact : contacts) {
            Winding.Split parts = contact.winding().side(plane, Tolerances.ON_PLANE) == Side.ON
                    ? behind(contact, plane)
                    : contact.winding().split(plane, Tolerances.ON_PLANE);
            front.inherit(contact, parts.front());
            back.inherit(contact, parts.back());
        }
        if (split.section() != null) {
            back.open(front, split.section(), plane);
        }
        remove();
        return new Halves(front, back);
    }

    /** An contact that lies in the cutting plane belongs to the half that it faces away from. */
    private static Winding.Split behind(Contact contact, Plane plane) {
        return contact.plane().normal().dot(plane.normal()) < 0
                ? new Winding.Split(contact.winding(), null)
                : new Winding.Split(null, contact.winding());
    }

    private void inherit(Contact contact, @Nullable Winding part) {
        if (part != null) {
            open(contact.beyond(), part, contact.plane());
        }
    }
}
