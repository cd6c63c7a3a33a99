package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.testing.TestFiles;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The methods under test are files, so that a test can change what they answer. In the zigzag 0 and 3 are hidden. */
class CheckCommandTest {
    private static final String[] TRUTH = {"1110", "1111", "1111", "0111"};
    private static final String[] ALL = {"1111", "1111", "1111", "1111"};
    private static final String HOSTILE = "a_b&c <x> \"q\" \u0007";

    @TempDir
    Path folder;

    private void answer(String method, String... rows) throws IOException {
        MatrixFiles.write(
                VisibilityMatrix.ofRows(
                        rows.length,
                        cell -> BitSet.valueOf(new long[] {
                            Long.parseLong(
                                    new StringBuilder(rows[cell]).reverse().toString(), 2)
                        })),
                folder.resolve(method + ".pvs"));
    }

    private void suite(String level, String... methods) throws IOException {
        Files.writeString(folder.resolve("level.prt"), level);
        StringBuilder text = new StringBuilder("levels = ['level.prt']\n");
        for (String method : methods) {
            String label = method.equals("hostile") ? "a_b&c <x> \\\"q\\\" \\u0007" : method;
            text.append("[[generator]]\nname = 'external'\nlabel = \"" + label + "\"\npvs = '" + method + ".pvs'\n");
        }
        Files.writeString(folder.resolve("suite.toml"), text);
    }

    private static String zigzag() throws IOException {
        return Files.readString(TestFiles.smallCase("zigzag.prt"));
    }

    private CommandRun check(Object... options) {
        return CommandRun.of(Stream.concat(
                        Stream.of(
                                "check",
                                folder.resolve("suite.toml"),
                                "--baseline",
                                folder.resolve("base"),
                                "--out",
                                folder.resolve("out")),
                        Stream.of(options))
                .toArray());
    }

    /** The text of each failed case, by its label. */
    private Map<String, String> failures() throws Exception {
        NodeList nodes = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out/junit.xml").toFile())
                .getElementsByTagName("failure");
        Map<String, String> failures = new HashMap<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            String name = ((Element) nodes.item(i).getParentNode()).getAttribute("name");
            failures.put(name.replaceFirst(" (\\[|seed ).*", ""), nodes.item(i).getTextContent());
        }
        return failures;
    }

    @Test
    void passesUnchangedAndTighterAndFailsOnATradeALooseningOrALoss() throws Exception {
        for (String method : List.of("same", "trade", "looser", "hostile", "broken", "gone")) {
            answer(method, TRUTH);
        }
        answer("tighter", ALL);
        suite(zigzag(), "same", "trade", "looser", "hostile", "tighter", "broken", "gone");
        assertThat(check().err()).contains("no baseline yet");
        assertThat(check("--update").status()).isZero();
        assertThat(check().out()).contains("Passed: 0 worse, 0 otherwise changed, 8 unchanged");

        answer("trade", "1101", "1111", "1111", "0111");
        answer("looser", ALL);
        answer("hostile", "1000", "0100", "0010", "0001");
        answer("tighter", TRUTH);
        answer("broken", "1");
        suite(zigzag(), "same", "trade", "looser", "hostile", "tighter", "broken");
        CommandRun changed = check("--tolerance", "10");

        assertThat(changed.status()).isEqualTo(1);
        assertThat(changed.out()).contains("tighter; pairs dropped: 2 proven hidden");
        assertThat(failures()).containsOnlyKeys("trade", "looser", HOSTILE.replace('\u0007', '?'), "broken", "gone");
        assertThat(failures().get("trade"))
                .startsWith("visible pairs newly missed: 1; cell 0 sees cell 2 along the line from");
        assertThat(failures().get("looser")).contains("new extra pairs: 2 (20%, with 10% allowed)");

        String accepted = Files.readString(folder.resolve("base/baseline.json"));
        assertThat(check("--update").status()).isEqualTo(1);
        assertThat(folder.resolve("base/baseline.json")).hasContent(accepted);

        Files.writeString(
                folder.resolve("base/baseline.json"),
                accepted.replaceFirst("\"visible_pairs\" : 10", "\"visible_pairs\" : 11"));
        assertThat(check().err()).contains("baseline.json: damaged");
    }

    /** The one view cell sees all five triangles. */
    @Test
    void aMeshIsGatedPairByPairUntilItChanges() throws Exception {
        Files.copy(TestFiles.smallCase("meshes/notch.obj"), folder.resolve("notch.obj"));
        Path cells = Files.copy(TestFiles.smallCase("meshes/notch.cells"), folder.resolve("notch.cells"));
        Path answer = Files.writeString(folder.resolve("answer.txt"), "0 1 2 3 4\n");
        Files.writeString(folder.resolve("suite.toml"), """
                levels = ['notch.obj']
                [[generator]]
                name = 'external'
                label = 'file'
                pvs = 'answer.txt'
                """);
        assertThat(check("--update").status()).isZero();
        assertThat(check().out()).contains("Passed: 0 worse, 0 otherwise changed");

        Files.writeString(answer, "1 2 3 4\n");
        assertThat(check().status()).isEqualTo(1);
        assertThat(failures().get("file")).startsWith("visible pairs newly missed: 1; cell 0 sees triangle 0");

        Files.writeString(cells, "box -2 -0.5 -0.5 0 0.5 0.5\n");
        assertThat(check().out()).contains("the mesh, its view cells or its rule for back faces has changed");
    }

    @Test
    void aLevelWhoseCellsAreNumberedAnewIsJudgedInWorldCoordinates() throws Exception {
        answer("renumbered", TRUTH);
        answer("stale", TRUTH);
        suite(zigzag(), "renumbered", "stale");
        check("--update");

        suite(zigzag().replace("4 0 1 ", "4 1 0 ").replace("4 1 2 ", "4 0 2 "), "renumbered", "stale");
        answer("renumbered", "1111", "1110", "1111", "1011");
        CommandRun rebuilt = check();

        assertThat(rebuilt.out()).contains("judged in world coordinates");
        assertThat(failures()).containsOnlyKeys("stale");
        assertThat(failures().get("stale")).contains("visible pairs newly missed: 2");
    }

    @Test
    void aGateThatCannotJudgeDoesNotPass() throws Exception {
        answer("given", TRUTH);
        Files.writeString(folder.resolve("level.prt"), zigzag());
        Files.writeString(
                folder.resolve("suite.toml"),
                "levels = ['level.prt']\nreference = 'external:pvs=given.pvs'\n[[generator]]\nname = 'merged-flood'\n");
        check("--update");
        Path baseline = folder.resolve("base/baseline.json");
        String accepted = Files.readString(baseline);

        Files.writeString(baseline, "\uFEFF" + accepted.replace("\n", "\r\n"));
        assertThat(check("--max-slowdown", 2).status()).isEqualTo(1);
        assertThat(failures()).containsOnlyKeys("merged-flood");
        assertThat(failures().get("merged-flood")).startsWith("its time cannot be gated");

        for (String damaged : List.of("{\"format_version\": 1, \"levels\": []}", accepted + accepted, "null", "")) {
            Files.writeString(baseline, damaged);
            assertThat(check().status()).isEqualTo(2);
        }
    }

    @Test
    void aLevelThatBlocksMostOfTheEvidenceFails() throws Exception {
        Path suite = folder.resolve("suite.toml");
        Files.writeString(suite, "levels = ['level.prt']\n[[generator]]\nname = 'portal-flood'\n");
        Files.writeString(folder.resolve("level.prt"), separateRooms(3));
        check("--update");

        Files.writeString(folder.resolve("level.prt"), separateRooms(1));

        assertThat(check().out()).contains("1 of 3 lines");
        assertThat(failures().get("portal-flood")).startsWith("most of the baseline's lines are blocked");
    }

    /** Six cells, of which the first few pairs are joined by a portal. */
    private static String separateRooms(int portals) {
        StringBuilder text = new StringBuilder("PRT1\n6\n" + portals + "\n");
        for (int i = 0; i < portals; i++) {
            text.append("4 " + 2 * i + " " + (2 * i + 1)
                    + " (X 0 0 ) (X 8 0 ) (X 8 8 ) (X 0 8 )\n".replace("X", "" + 100 * i));
        }
        return text.toString();
    }
}
