package org.pvsbench.level;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.ReadOptions.Detail;
import org.pvsbench.level.ReadOptions.Liquids;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.bsp.Medium;
import org.pvsbench.level.bsp.WorldLeaf;
import org.pvsbench.level.map.CompiledSolids;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.level.prt.PortalFile;
import org.pvsbench.level.prt.PrtReader;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** Makes the scene of a {@code .bsp}: with the portal file beside it if that fits, or else from the tree alone. */
final class BspScene {
    private final LevelFile file;
    private final ReadOptions options;
    private final CompiledLevel level;
    private final List<String> warnings = new ArrayList<>();

    private record CellsAndPortals(
            Cells cells, Partition partition, PortalGraph graph, Optional<VisibilityMatrix> stored, String origin) {}

    private BspScene(LevelFile file, ReadOptions options, CompiledLevel level) {
        this.file = file;
        this.options = options;
        this.level = level;
    }

    static Scene open(LevelFile file, CompiledLevel level, ReadOptions options) throws IOException {
        if (level.game() == Game.QUAKE3 && (options.detail() == Detail.SOLID || options.liquids() == Liquids.SOLID)) {
            throw new BadInputException(
                    file.name()
                            + ": a Quake 3 tree holds neither detail nor liquids, so they cannot be made solid; give the level's .map");
        }
        BspScene reading = new BspScene(file, options, level);
        if (!options.compile().isBlank()) {
            reading.warnings.add(file.name() + " is compiled already, so the compiler's settings do not apply to it");
        }
        return reading.scene(reading.fromPortalFile().orElseGet(reading::fromTree));
    }

    private Optional<CellsAndPortals> fromPortalFile() throws IOException {
        Optional<LevelFile> beside = file.sibling(".prt");
        if (beside.isEmpty() || options.detail() == Detail.SOLID) {
            return Optional.empty();
        }
        PortalFile portals;
        try {
            portals = PrtReader.read(beside.get().name(), beside.get().read());
        } catch (BadInputException unreadable) {
            return leftAside(String.valueOf(unreadable.getMessage()));
        }
        try {
            return Optional.of(partsOf(new PortalFit(level, portals), beside.get(), portals))
                    .filter(this::obeysChoiceOfLiquids);
        } catch (PortalFit.Misfit misfit) {
            return leftAside(beside.get().name() + " " + misfit.getMessage());
        }
    }

    private CellsAndPortals partsOf(PortalFit fit, LevelFile beside, PortalFile portals) {
        if (fit.storedPvsTakesCellsForLeaves()) {
            warnings.add(file.name() + ": its stored PVS has rows only for the first "
                    + fit.graph().cellCount() + " leaves, as when vis is run after qbsp -forceprt1");
        }
        String origin = beside.fileName() + " (" + portals.dialect().title() + ")";
        return new CellsAndPortals(
                fit.cells(), fit.partition(), fit.graph(), source(fit.cells()).storedPvs(), origin);
    }

    /** The game does not read the portal file, so nothing in it keeps the level from opening. */
    private Optional<CellsAndPortals> leftAside(String cause) {
        warnings.add(cause + ". That file was left aside, and the portals were rebuilt from the tree");
        return Optional.empty();
    }

    private boolean obeysChoiceOfLiquids(CellsAndPortals parts) {
        Media media = new Media(parts.cells());
        return switch (options.liquids()) {
            case AUTO -> true;
            case OPEN -> media.openLiquids(parts.graph()).equals(media.liquids());
            case SOLID -> media.openLiquids(parts.graph()).isEmpty();
        };
    }

    private CellsAndPortals fromTree() {
        Cells cells = options.detail() == Detail.SOLID ? Cells.ofOpenLeaves(level) : Cells.ofClusters(level);
        if (options.liquids() == Liquids.SOLID && new Media(cells).anyCellMixesLiquid()) {
            cells = cells.partedAtLiquids();
        }
        Partition partition = cells.partition();
        Optional<VisibilityMatrix> stored = source(cells).storedPvs();
        PortalGraph contacts = partition.portals((back, front) -> true);
        PortalGraph graph = new Media(cells).withoutOpaqueSurfaces(contacts, stored, options.liquids());
        return new CellsAndPortals(cells, partition, graph, stored, "the tree");
    }

    private Scene scene(CellsAndPortals parts) throws IOException {
        Media media = new Media(parts.cells());
        Geometry geometry = parts.partition()
                .geometry(parts.graph(), level.faces(), () -> facesOfCells(parts.cells()), media::isSky);
        warnings.addAll(SceneChecks.warnings(parts.cells(), parts.partition(), media));
        Optional<Path> map = file.sibling(".map").flatMap(LevelFile::onDisk);
        boolean detailBlocks = options.detail() == Detail.SOLID;
        return new Scene(
                LevelFile.stemOf(file.fileName()),
                parts.graph(),
                Optional.of(geometry),
                parts.stored(),
                Optional.of(() -> CompiledSolids.withLiquids(
                        CompiledSolids.of(geometry, map, level.game(), detailBlocks),
                        geometry,
                        media.sealedLiquids(parts.graph()))),
                Optional.of(source(parts.cells())),
                facts(parts, media),
                warnings);
    }

    private BspSource source(Cells cells) {
        return new BspSource(file.fileName(), level, cells.tree(), cells.count());
    }

    private List<List<Integer>> facesOfCells(Cells cells) {
        List<Set<Integer>> faces =
                Stream.<Set<Integer>>generate(TreeSet::new).limit(cells.count()).toList();
        for (int leaf = 0; leaf < level.leaves().size(); leaf++) {
            if (cells.cellOf(leaf) >= 0) {
                faces.get(cells.cellOf(leaf)).addAll(level.leaves().get(leaf).faces());
            }
        }
        return faces.stream().map(List::copyOf).toList();
    }

    private Map<String, Object> facts(CellsAndPortals parts, Media media) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", level.file().format().title());
        facts.put("game", level.game().title());
        if (!level.file().extensions().isEmpty()) {
            facts.put(
                    "bspx_lumps",
                    level.file().extensions().stream().map(BspFile.Extent::name).collect(Collectors.joining(", ")));
        }
        facts.put("leaves", level.leaves().stream().filter(WorldLeaf::hasBit).count());
        facts.put("portals_from", parts.origin());
        facts.put("detail", lowerCase(options.detail()));
        Set<Medium> open = media.openLiquids(parts.graph());
        facts.put("liquids", describeLiquids(media.liquids(), open));
        facts.put("liquids_block_sight", !open.equals(media.liquids()));
        return facts;
    }

    private String describeLiquids(Set<Medium> present, Set<Medium> open) {
        if (present.isEmpty()) {
            return level.game() == Game.QUAKE3 ? "open" : "none";
        }
        return present.stream()
                .map(liquid -> lowerCase(liquid) + (open.contains(liquid) ? " open" : " solid"))
                .collect(Collectors.joining(", "));
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
