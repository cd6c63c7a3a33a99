package org.pvsbench.generator;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;

/**
 * One setting of a generator, declared once; help and validation both come from it.
 *
 * @param allowed the permitted values, in words
 * @param parser gives the value of a text, or nothing if it is not permitted
 */
public record Parameter<T>(
        String name, T defaultValue, String allowed, String meaning, Function<String, Optional<T>> parser) {
    public static Parameter<Integer> integer(String name, int defaultValue, int min, int max, String meaning) {
        return new Parameter<>(
                name,
                defaultValue,
                "a whole number from " + min + " to " + max,
                meaning,
                text -> number(text, min, max)
                        .filter(value -> value == Math.rint(value))
                        .map(Double::intValue));
    }

    public static Parameter<Double> real(String name, double defaultValue, double min, double max, String meaning) {
        return new Parameter<>(
                name,
                defaultValue,
                "a number from " + format(min) + " to " + format(max),
                meaning,
                text -> number(text, min, max));
    }

    /** One of an enum's constants, typed in lower case with hyphens. */
    public static <E extends Enum<E>> Parameter<E> choice(String name, E defaultValue, String meaning) {
        List<E> choices = Arrays.asList(defaultValue.getDeclaringClass().getEnumConstants());
        String allowed =
                String.join("|", choices.stream().map(Parameter::format).toList());
        return new Parameter<>(
                name,
                defaultValue,
                allowed,
                meaning,
                text -> choices.stream()
                        .filter(choice -> format(choice).equalsIgnoreCase(text))
                        .findFirst());
    }

    public static Parameter<Boolean> flag(String name, boolean defaultValue, String meaning) {
        return new Parameter<>(
                name,
                defaultValue,
                "true|false",
                meaning,
                text -> Stream.of(true, false)
                        .filter(value -> value.toString().equalsIgnoreCase(text))
                        .findFirst());
    }

    public static Parameter<String> text(String name, String defaultValue, String meaning) {
        return new Parameter<>(name, defaultValue, "text", meaning, Optional::of);
    }

    public T parse(String text) {
        return parser.apply(text)
                .orElseThrow(() -> new BadInputException(name + " must be " + allowed + ", not '" + text + "'"));
    }

    /** The one spelling of a value, so that equal settings have equal text. */
    public static String format(Object value) {
        if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return value instanceof Double real
                ? BigDecimal.valueOf(real).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    private static Optional<Double> number(String text, double min, double max) {
        try {
            return Optional.of(new BigDecimal(text).doubleValue()).filter(value -> value >= min && value <= max);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
