package org.pvsbench.harness.run.peers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.pvsbench.harness.run.plugin.ProcessTree;
import org.pvsbench.harness.run.plugin.ScratchFolder;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Runs the entrants in turn, round after round, so that a drift in the machine's speed falls on all alike. */
public record PeerTimer(List<TimedProgram> entrants, int rounds, Duration limit) {
    private static final int LOG_TAIL_CHARACTERS = 600;

    /** One run of one program: its wall-clock time and its answer. */
    public record Lap(double seconds, VisibilityMatrix answer) {}

    /** One entrant's laps on one level. One that passes the limit has none, and is not run again. */
    public record Standing(TimedProgram entrant, List<Lap> laps) {
        public Optional<Estimate> seconds() {
            return laps.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            Estimate.of(laps.stream().mapToDouble(Lap::seconds).toArray()));
        }

        public Optional<VisibilityMatrix> answer() {
            return laps.stream().findFirst().map(Lap::answer);
        }
    }

    public List<Standing> run(String level, Scene scene) throws IOException, InterruptedException {
        List<Standing> standings = entrants.stream()
                .map(entrant -> new Standing(entrant, new ArrayList<>()))
                .toList();
        for (int round = 0; round < rounds; round++) {
            for (Standing standing : standings) {
                if (standing.laps().size() == round) {
                    lap(standing.entrant(), level, scene).ifPresentOrElse(standing.laps()::add, standing.laps()::clear);
                }
            }
        }
        return standings;
    }

    private Optional<Lap> lap(TimedProgram entrant, String level, Scene scene)
            throws IOException, InterruptedException {
        try (ScratchFolder folder = ScratchFolder.create()) {
            Path log = folder.path().resolve("output.txt");
            ProcessBuilder builder = new ProcessBuilder(entrant.prepare(level, scene, folder.path()))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            long start = System.nanoTime();
            Process process = builder.start();
            try {
                if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                    return Optional.empty();
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                if (process.exitValue() != 0) {
                    String output = Files.readString(log, StandardCharsets.ISO_8859_1);
                    throw new IOException(
                            entrant.name() + " failed on " + scene.name() + " with status " + process.exitValue()
                                    + ":\n" + output.substring(Math.max(0, output.length() - LOG_TAIL_CHARACTERS)));
                }
                return Optional.of(new Lap(seconds, entrant.readAnswer(scene, folder.path())));
            } finally {
                ProcessTree.kill(process.toHandle());
            }
        }
    }
}
