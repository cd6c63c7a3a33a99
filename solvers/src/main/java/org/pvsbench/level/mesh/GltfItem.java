package org.pvsbench.level.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.io.BadInputException;

/**
 * A value in the JSON of a glTF file. It knows where it is, so that a fault can be named, and a value of the wrong type
 * is a fault, never a zero.
 *
 * @param place such as {@code meshes[2].primitives[0]}
 */
record GltfItem(String file, String place, JsonNode json) {
    boolean exists() {
        return !json.isMissingNode() && !json.isNull();
    }

    GltfItem get(String key) {
        if (exists() && !json.isObject()) {
            throw fault("must be an object");
        }
        return new GltfItem(file, place.isEmpty() ? key : place + "." + key, json.path(key));
    }

    /** The items of a list; none if it is absent. */
    List<GltfItem> items() {
        if (exists() && !json.isArray()) {
            throw fault("must be a list");
        }
        return IntStream.range(0, json.size()).mapToObj(this::item).toList();
    }

    /** The item of this list whose number is the value of {@code reference}. */
    GltfItem at(GltfItem reference) {
        int index = reference.count();
        if (!json.isArray() || index >= json.size()) {
            throw reference.fault("is " + index + ", and the file has " + json.size() + " " + place);
        }
        return item(index);
    }

    private GltfItem item(int index) {
        return new GltfItem(file, place + "[" + index + "]", json.path(index));
    }

    int count() {
        if (!json.canConvertToExactIntegral() || !json.canConvertToInt() || json.intValue() < 0) {
            throw fault(exists() ? "must be a whole number from 0 to " + Integer.MAX_VALUE : "is missing");
        }
        return json.intValue();
    }

    int countOr(int absent) {
        return exists() ? count() : absent;
    }

    double number() {
        if (!json.isNumber()) {
            throw fault("must be a number");
        }
        return json.doubleValue();
    }

    /** A list of as many numbers as {@code absent} has. */
    double[] numbersOr(double... absent) {
        if (exists() && items().size() != absent.length) {
            throw fault("must have " + absent.length + " numbers");
        }
        return exists() ? items().stream().mapToDouble(GltfItem::number).toArray() : absent;
    }

    /** Empty if absent. */
    String text() {
        return exists() ? json.asText() : "";
    }

    BadInputException fault(String cause) {
        return new BadInputException(file + ": " + (place.isEmpty() ? "its JSON" : place) + " " + cause);
    }
}
