package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.testing.Horseshoe.matrix;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.pvsbench.harness.run.peers.PeerTimer;
import org.pvsbench.harness.run.peers.TimedProgram;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;

@DisabledOnOs(OS.WINDOWS)
class PeersTest {
    private final List<String> started = new ArrayList<>();

    @Test
    void entrantsTakeTurnsAndOneThatPassesTheLimitDropsOut() throws Exception {
        PeerTimer timer = new PeerTimer(
                List.of(entrant("a", "true"), entrant("slow", "sleep", "600"), entrant("b", "true")),
                2,
                Duration.ofSeconds(2),
                false);

        List<PeerTimer.Standing> standings = timer.run("", Horseshoe.scene());

        assertThat(started).containsExactly("a", "slow", "b", "a", "b");
        assertThat(standings).extracting(standing -> standing.laps().size()).containsExactly(2, 0, 2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void waitingCostsNoCpuTime() throws IOException {
        PeerTimer timer = new PeerTimer(List.of(entrant("idle", "sleep", "0.5")), 1, Duration.ofMinutes(1), true);

        assertThat(timer.run("", Horseshoe.scene()).get(0).laps().get(0).seconds())
                .isLessThan(0.25);
    }

    @Test
    void aFailedRunIsNoTime() {
        PeerTimer timer = new PeerTimer(List.of(entrant("broken", "false")), 1, Duration.ofMinutes(1), false);

        assertThatThrownBy(() -> timer.run("", Horseshoe.scene()))
                .hasMessageContaining("broken failed on horseshoe with status 1");
    }

    @Test
    void theTableGivesRatiosOfMediansAndTheirGeometricMean() {
        PeersTable table = new PeersTable(60, "seconds");
        table.add("one", List.of(standing("peer", 8, 9, 1), standing("ours", 4)), matrix("111", "111", "011"));
        table.add("two", List.of(standing("peer", 8), standing("ours", 1)), Horseshoe.truePvs());
        table.add("three", List.of(standing("peer"), standing("ours", 1)), Horseshoe.truePvs());
        StringWriter out = new StringWriter();

        table.print(new PrintWriter(out));

        assertThat(out.toString().replaceAll(" +", " "))
                .contains(
                        "one 4.00 4.00-4.00 2.00 4 1 ours",
                        "three over 60 peer",
                        "ours is 4.00 times as fast as peer",
                        "both finished: 2");
    }

    private PeerTimer.Standing standing(String name, double... seconds) {
        return new PeerTimer.Standing(
                entrant(name),
                Arrays.stream(seconds)
                        .mapToObj(time -> new PeerTimer.Lap(time, Horseshoe.truePvs()))
                        .toList());
    }

    private TimedProgram entrant(String name, String... command) {
        return new TimedProgram() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public List<String> prepare(String level, Scene scene, Path folder) {
                started.add(name);
                return List.of(command);
            }

            @Override
            public VisibilityMatrix readAnswer(Scene scene, Path folder) {
                return Horseshoe.truePvs();
            }
        };
    }
}
