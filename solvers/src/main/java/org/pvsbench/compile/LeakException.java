package org.pvsbench.compile;

import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.io.BadInputException;

/** Nothing seals an occupant off from the outside. */
public final class LeakException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final transient List<Vector3dc> path;

    LeakException(Occupant occupant, List<Vector3dc> path) {
        super("the level leaks: " + occupant.description() + " reaches the outside");
        this.path = List.copyOf(path);
    }

    /** Points from the occupant to the outside, joined by straight lines through open space. */
    public List<Vector3dc> path() {
        return path;
    }
}
