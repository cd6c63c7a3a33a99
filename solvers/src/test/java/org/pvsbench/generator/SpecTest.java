package org.pvsbench.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

class SpecTest {
    @Test
    void equalSettingsHaveOneSpelling() {
        assertThat(Spec.parse("portal-flood")).hasToString("portal-flood:clip=source");
        assertThat(Spec.parse("portal-flood: clip = SOURCE")).hasToString("portal-flood:clip=source");
        assertThat(Spec.parse("ray-sampling:step=64.0,rays=1e3").toString())
                .isEqualTo(Spec.parse("ray-sampling:rays=1000,step=64").toString());
    }

    @Test
    void everyGeneratorCanBeMadeSymmetric() {
        Scene scene = Levels.open("builtin:rooms:cells=40");
        VisibilityMatrix plain = Spec.parse("ray-sampling:rays=2").run(scene).matrix();

        assertThat(plain).isNotEqualTo(plain.transposed());
        assertThat(Spec.parse("ray-sampling:rays=2,symmetric=true").run(scene).matrix())
                .isEqualTo(plain.or(plain.transposed()));
        assertThat(Spec.parse("portal-flood:symmetric=TRUE")).hasToString("portal-flood:clip=source,symmetric=true");
        assertThat(Spec.parse("portal-flood:symmetric=false")).hasToString("portal-flood:clip=source");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "portal-flod; did you mean 'portal-flood'",
                "portal-flood:clipp=none; did you mean 'clip'",
                "portal-flood:clip=both; clip must be none|target|source",
                "portal-flood:none; expected key=value",
                "portal-flood:clip=none,clip=none; given twice",
                "ray-sampling:rays=1.5; rays must be a whole number",
                "ray-sampling:rays=0; rays must be a whole number",
                "ray-sampling:step=NaN; step must be none, auto or a number"
            })
    void aSlipIsNamed(String text, String message) {
        assertThatThrownBy(() -> Spec.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
