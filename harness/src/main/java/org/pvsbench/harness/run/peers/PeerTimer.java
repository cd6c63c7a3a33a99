package org.pvsbench.harness.run.peers;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.pvsbench.harness.run.process.Program;
import org.pvsbench.harness.run.process.ScratchFolder;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Runs the entrants in turn, round after round, so that a drift in the machine's speed falls on all alike. */
public record PeerTimer(List<TimedProgram> entrants, int rounds, Duration limit, boolean countsCpu) {

    /** One run of one program: its time, by the wall clock or of the CPU, and its answer. */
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

    public List<Standing> run(String level, Scene scene) throws IOException {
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

    private Optional<Lap> lap(TimedProgram entrant, String level, Scene scene) throws IOException {
        try (ScratchFolder folder = ScratchFolder.create()) {
            List<String> command = entrant.prepare(level, scene, folder.path());
            long start = System.nanoTime();
            Program.Ending ending = Program.find(command.get(0), Path.of(""))
                    .run(command.subList(1, command.size()), () -> {
                        if (System.nanoTime() - start > limit.toNanos()) {
                            throw new CancellationException();
                        }
                    });
            if (ending.status() != 0) {
                throw new IOException(entrant.name() + " failed on " + scene.name() + " with status " + ending.status()
                        + ending.lastWords());
            }
            long nanos = countsCpu
                    ? ending.cpuNanos().orElseThrow(() -> new BadInputException("--cpu needs Linux"))
                    : ending.wallNanos();
            return Optional.of(new Lap(nanos / 1e9, entrant.readAnswer(scene, folder.path())));
        } catch (CancellationException pastTheLimit) {
            return Optional.empty();
        }
    }
}
