package org.pvsbench.sampling;

import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.generator.Parameter;

/** The spacing of a grid of sample points: a length, none for no grid, or one to be chosen for the level. */
public record Step(String text) {
    public static final Step NONE = new Step("none");
    public static final Step AUTO = new Step("auto");

    private static final Parameter<Double> LENGTH = Parameter.real("step", 1, 1e-12, 1e12, "a length");

    static final String ALLOWED = "none, auto or " + LENGTH.allowed();

    static Optional<Step> parse(String text) {
        return Stream.of(NONE, AUTO)
                .filter(word -> word.text.equalsIgnoreCase(text))
                .findFirst()
                .or(() -> LENGTH.parser().apply(text).map(length -> new Step(Parameter.format(length))));
    }

    double length() {
        return LENGTH.parse(text);
    }

    @Override
    public String toString() {
        return text;
    }
}
