package org.pvsbench.harness.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;

/**
 * Makes one set of results from several folders. Levels are matched by their scenes' hashes, never by name. Of each
 * scene the folder with the best basis is the host, and the others' trials are scored against the host's.
 */
public final class Gathering {

    private final Consumer<String> notes;
    private final Map<String, Layout.Home> homes = new HashMap<>();
    private final List<StoredLevel> levels = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();

    private Gathering(Consumer<String> notes) {
        this.notes = notes;
    }

    /**
     * Reads the folders, and writes nothing.
     *
     * @param out where the report will be written
     * @param notes hears what a user would not expect
     */
    public static ResultsFolder of(List<Path> paths, Path out, Consumer<String> notes) throws IOException {
        List<ResultsFolder> folders = new ArrayList<>();
        List<FolderLevel> all = new ArrayList<>();
        for (Path path : paths) {
            ResultsFolder folder = ResultsFolder.open(path);
            folders.add(folder);
            all.addAll(FolderLevel.allOf(folder, folders.size()));
        }
        Gathering gathering = new Gathering(notes);
        BiFunction<FolderLevel, Run, String> labelOf = relabelling(all);
        for (List<FolderLevel> ofScene :
                Groups.of(all, level -> List.of(level.stored().hash(), level.copy()))) {
            gathering.add(ofScene, labelOf);
        }
        return ResultsFolder.gathered(
                new Layout(out, gathering.homes),
                folders.stream()
                        .flatMap(folder -> folder.provenances().stream())
                        .toList(),
                gathering.levels,
                gathering.runs);
    }

    /** Two folders may use one label for different code. That shows where the same trial gave different matrices. */
    private static BiFunction<FolderLevel, Run, String> relabelling(List<FolderLevel> all) {
        Map<List<Object>, Map.Entry<Integer, Long>> firstAnswers = new HashMap<>();
        Set<List<Object>> clashes = new HashSet<>();
        for (FolderLevel level : all) {
            for (Run run : level.runs().stream().filter(Run::isOk).toList()) {
                long pairs = run.requireScores().visiblePairs();
                Map.Entry<Integer, Long> first = firstAnswers.computeIfAbsent(
                        List.of(run.levelHash(), run.label(), run.spec(), run.seed()),
                        key -> Map.entry(level.number(), pairs));
                if (first.getKey() != level.number() && first.getValue() != pairs) {
                    clashes.add(List.of(level.number(), run.label()));
                }
            }
        }
        return (level, run) -> run.label()
                + (clashes.contains(List.of(level.number(), run.label())) ? " (folder " + level.number() + ")" : "");
    }

    private void add(List<FolderLevel> ofScene, BiFunction<FolderLevel, Run, String> labelOf) throws IOException {
        FolderLevel host = Collections.min(ofScene, FolderLevel.BEST_BASIS_FIRST);
        String name = unusedName(ofScene.get(0));
        StoredLevel stored = host.stored();
        levels.add(stored.renamed(name, borrow(host, stored.id()), borrow(host, stored.referenceTrial())));
        Set<List<Object>> taken = new HashSet<>();
        List<FolderLevel> apart = new ArrayList<>();
        for (FolderLevel level : ofScene) {
            Optional<List<Run>> scored = level.equals(host) ? Optional.of(host.runs()) : level.runsAgainst(host);
            if (scored.isEmpty()) {
                notes.accept(
                        level + " is the scene of " + host
                                + ", but was scored against something else and the matrices to score it again are missing; it is shown apart");
                apart.add(level);
            }
            // A folder that began as a copy of another has the same measurements, which are no further evidence.
            List<Run> fresh = scored.orElse(List.of()).stream()
                    .filter(run -> !taken.contains(measurementOf(run)))
                    .toList();
            for (Run run : fresh) {
                taken.add(measurementOf(run));
                runs.add(run.renamed(name, labelOf.apply(level, run), borrow(level, run.trial())));
            }
        }
        if (!apart.isEmpty()) {
            add(apart, labelOf);
        }
    }

    private static List<Object> measurementOf(Run run) {
        return Arrays.asList(
                run.label(),
                run.spec(),
                run.seed(),
                run.repeat(),
                run.machine(),
                run.work(),
                run.isOk() ? run.requireScores().visiblePairs() : null);
    }

    private String unusedName(FolderLevel level) {
        StoredLevel stored = level.stored();
        Optional<StoredLevel> namesake = levels.stream()
                .filter(other -> other.name().equals(stored.name()))
                .findFirst();
        if (namesake.isEmpty()) {
            return stored.name();
        }
        String name = stored.name() + " (folder " + level.number() + ")";
        if (!namesake.get().hash().equals(stored.hash())) {
            notes.accept(level + " is another scene than the earlier one of that name, and is shown as '" + name + "'");
        }
        return name;
    }

    /** Two folders of one experiment have the same ids, so those of later folders get a prefix. */
    private String borrow(FolderLevel level, String id) {
        String unique = level.number() == 1 ? id : "folder" + level.number() + "-" + id;
        homes.put(unique, new Layout.Home(new Layout(level.folder().path()), id));
        return unique;
    }
}
