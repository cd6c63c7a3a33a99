package org.pvsbench.harness.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.io.BadInputException;

class RunsCsvTest {
    private static final Machine MACHINE = new Machine("host", "cpu", "jvm");

    @TempDir
    Path folder;

    private static Run scored(String level) {
        return new Run(
                level,
                "rays",
                "ray-sampling",
                "rays=16,step=0.5",
                1,
                1,
                2,
                Status.OK,
                "",
                Guarantee.SAMPLED,
                4,
                new Run.Work(0.000012, 1.5, null, 64L, 1, Map.of("rejected", 3L), Map.of(), 4096L),
                new Run.Scores(8, 2, 0, 10, 0.2, 0, 3, 2, null, null, 8),
                new Run.Proven(1, 0, 1, 0, 9, null, 0, null),
                null,
                null,
                null,
                null,
                null,
                false,
                "0123",
                MACHINE,
                "t1");
    }

    private static Run failed() {
        return new Run(
                "a",
                "b",
                "c",
                "",
                1,
                1,
                1,
                Status.OUT_OF_MEMORY,
                "line one\nline two",
                Guarantee.NONE,
                4,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                true,
                "0123",
                MACHINE,
                "t2");
    }

    private Path write(Run... runs) throws IOException {
        Path file = folder.resolve("runs.csv");
        RunsCsv.write(List.of(runs), Map.of(), file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1m1", "=1+1", "'quoted", "a_b&c, \"d\"", " café ", "#1"})
    void rowsComeBackAsWritten(String level) throws IOException {
        assertThat(RunsCsv.read(write(scored(level), failed()))).containsExactly(scored(level), failed());
    }

    @Test
    void hasTheColumnsThatScriptsRelyOn() throws IOException {
        assertThat(Files.readAllLines(write()).get(0).split(","))
                .startsWith("level", "label", "generator", "parameters", "seed", "repeat", "threads", "status")
                .contains("seconds", "cpu_seconds", "cells", "visible_pairs", "missed_pairs", "extra_pairs")
                .contains("unsampled_cells", "proven_missed_pairs", "proven_extra_pairs")
                .doesNotHaveDuplicates();
        assertThat(write(failed())).content().contains(",out-of-memory,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=SUM(A1)", "+1", "-1", "@x"})
    void aNameIsNoFormula(String level) throws IOException {
        assertThat(Files.readAllLines(write(scored(level))).get(1)).matches("\"?'\\Q" + level + "\\E.*");
    }

    @Test
    void numbersArePlainInEveryLocale() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(write(scored("a"))).content().contains(",0.000012,1.5,");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void readsWhatSpreadsheetsAndDataFramesSave() throws IOException {
        Path file = write(scored("a"));
        String clean = Files.readString(file);
        String german = clean.replace(',', ';')
                .replace("16;step", "16,step")
                .replace("0.000012;1.5", "1,2E-05;1,5")
                .replace("false", "FALSE");
        for (String saved : List.of(
                "\uFEFF" + german.replace("\n", "\r\n") + ";;;;\r\n;;;;\r\n",
                "sep=;\n" + german,
                german.replaceAll(";(?!\")", "; "),
                ","
                        + clean.replace("\na,", "\n0,a,")
                                .replace(",64,1,", ",64.0,1.0,")
                                .replace("false", "False"))) {
            assertThat(RunsCsv.read(Files.writeString(file, saved))).containsExactly(scored("a"));
        }
        Files.writeString(file, german.replace(';', '\t'), StandardCharsets.UTF_16);
        assertThat(RunsCsv.read(file)).containsExactly(scored("a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"64.5", "64.000", "1.23457E+11", "many"})
    void aCountThatMayHaveChangedIsRefused(String count) throws IOException {
        Path file = write(scored("a"));
        Files.writeString(file, Files.readString(file).replace(",64,", "," + count + ","));

        assertThatThrownBy(() -> RunsCsv.read(file)).hasMessageContainingAll("row 2", "samples", count);
    }

    @Test
    void aRepeatedRowCountsOnce() throws IOException {
        assertThat(RunsCsv.read(write(scored("a"), scored("b"), scored("a"))))
                .containsExactly(scored("a"), scored("b"));
    }

    @Test
    void anEmptiedCellIsNotReadAsZero() throws IOException {
        Path file = write(scored("a"));
        Files.writeString(file, Files.readString(file).replace(",8,2,0,10,", ",8,,0,10,"));
        assertThatThrownBy(() -> RunsCsv.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("row 2")
                .hasMessageContaining("missed_pairs");
    }
}
