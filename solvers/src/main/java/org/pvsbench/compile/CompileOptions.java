package org.pvsbench.compile;

import java.util.List;
import java.util.stream.Collectors;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/**
 * How solids become a scene.
 *
 * @param settings values for {@link #PARAMETERS}, and maybe for others
 * @param detailBlocks whether detail solids block sight, as walls do
 */
public record CompileOptions(Settings settings, boolean detailBlocks) {
    /** What becomes of a face that touches several cells. */
    public enum FaceListing {
        WHOLE,
        SPLIT
    }

    private static final Parameter<Double> BALANCE = Parameter.real(
            "balance",
            0.1,
            0,
            1000,
            "a splitter's cost for each polygon more on one side than on the other; cutting a polygon costs 1");
    private static final Parameter<Double> SLANTED =
            Parameter.real("slanted", 3, 0, 1000, "a splitter's cost for not being aligned with the axes");
    private static final Parameter<Double> COPLANAR = Parameter.real(
            "coplanar", 1, 0, 1000, "what is taken off a splitter's cost for each polygon that lies in it");
    private static final Parameter<FaceListing> FACES = Parameter.choice(
            "faces",
            FaceListing.WHOLE,
            "whether a face is listed by each cell that it touches, or cut into one for each");

    public static final List<Parameter<?>> PARAMETERS = List.of(BALANCE, SLANTED, COPLANAR, FACES);

    public static final CompileOptions DEFAULTS = parse("", false);

    /** From {@code key=value,…}, which may be empty. */
    public static CompileOptions parse(String text, boolean detailBlocks) {
        return new CompileOptions(Settings.parse(PARAMETERS, text), detailBlocks);
    }

    SplitterChoice splitterChoice() {
        return new SplitterChoice(settings.get(BALANCE), settings.get(SLANTED), settings.get(COPLANAR));
    }

    boolean splitsFaces() {
        return settings.get(FACES) == FaceListing.SPLIT;
    }

    @Override
    public String toString() {
        return PARAMETERS.stream()
                .map(parameter -> parameter.name() + "=" + Parameter.format(settings.get(parameter)))
                .collect(Collectors.joining(","));
    }
}
