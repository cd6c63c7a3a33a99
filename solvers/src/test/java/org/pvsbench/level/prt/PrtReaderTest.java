package org.pvsbench.level.prt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.prt.PortalFile.Dialect;
import org.pvsbench.scene.Portal;
import org.pvsbench.testing.TestFiles;

class PrtReaderTest {
    private static PortalFile readCase(String name) throws IOException {
        return PrtReader.read(name, Files.readAllBytes(TestFiles.smallCase(name)));
    }

    private static PortalFile read(String text) {
        return PrtReader.read("a.prt", text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "crlf, PRT1, []",
        "quake3, PRT1_QUAKE3, []",
        "prt2, PRT2, '[0, 0, 1, 2, 3]'",
        "am, PRT1_AM, '[0, 0, 1, 2, 3]'",
        "halflife, HALF_LIFE, '[0, 0, 1, 2, 3]'"
    })
    void everyLayoutGivesTheSamePortals(String variant, Dialect dialect, String cellOfLeaf) throws IOException {
        PortalFile file = readCase("zigzag-" + variant + ".prt");
        assertThat(file.dialect()).isEqualTo(dialect);
        assertThat(file.cellOfLeaf()).hasToString(cellOfLeaf);
        assertThat(file.graph().portals())
                .isEqualTo(readCase("zigzag.prt").graph().portals());
    }

    @Test
    void aPortalLeadsFromItsFirstCellIntoItsSecond() throws IOException {
        Portal portal = readCase("zigzag.prt").graph().portals().get(1);
        assertThat(portal.back()).isEqualTo(1);
        assertThat(portal.front()).isEqualTo(2);
        assertThat(portal.plane().distance(130, 0, 0)).isEqualTo(2);
    }

    @Test
    void waysOfSavingTheTextChangeNothing() throws IOException {
        String clean = Files.readString(TestFiles.smallCase("zigzag.prt"));
        String saved = "\uFEFF"
                + clean.replace(" )", ")")
                        .replace("128", "1.28e+002")
                        .replace(" ", "\t")
                        .replace("\n", " \r\r");
        assertThat(read(saved).graph().portals()).isEqualTo(read(clean).graph().portals());
    }

    @ParameterizedTest
    @CsvSource({"bad-cell-number.prt, cell 4 does not exist", "cut-short.prt, the file is cut short"})
    void aDamagedFileIsRefusedByLine(String name, String cause) {
        assertThatThrownBy(() -> readCase(name))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(name + ": line 6: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                   | line 1: the file is cut short
            PRT3/1/0                                             | line 1: expected the start of a portal file
            PRT1/0/0                                             | line 2: the file has no cells
            PRT1/2000000000/0                                    | line 2: has 2,000,000,000 cells, and the limit is 1,000,000
            PRT1/2/9000000                                       | line 3: the file is cut short
            PRT1/2/1/2000000000 0 1 (0 0 0)                      | line 4: portal 1 of 1 has 2000000000 points
            PRT1/2/1/3 1 1 (0 0 0) (0 9 0) (0 9 9)               | line 4: the portal joins cell 1 to itself
            PRT1/2/1/3 0 1 (0 0 NaN) (0 9 0) (0 9 9)             | line 4: expected a coordinate within
            PRT1/2/1/3 0 1 (0 0 0,5) (0 9 0) (0 9 9)             | line 4: expected a coordinate with a decimal point
            PRT1/2/1/3 0 1 (0 0 1f) (0 9 0) (0 9 9)              | line 4: expected a coordinate
            PRT1/2/1/4 0 1 (0 0 0) (0 9 9) (0 9 0) (0 0 9)       | line 4: the portal's points do not run round
            PRT1/2/1/4 0 1 (0 0 0) (0 90 0) (30 90 90) (0 0 90)  | line 4: the portal's points do not lie in one plane
            PRT1/2/0/3 0 1 (0 0 0) (0 9 0) (0 9 9)               | line 4: expected the end of the file
            PRT2/2/1/0/0 -1                                      | line 5: no cell lists leaf 1
            PRT2/2/1/0/0 1 0 -1                                  | line 5: leaf 0 is listed twice
            """)
    void aFaultIsNamed(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace("/", "\r\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("a.prt: " + message);
    }
}
