package org.pvsbench.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.pvsbench.compile.Divider.Rank;
import org.pvsbench.compile.TreeBuilder.Tree;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Regions;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Solids;

/** Compiles solids into a scene: surfaces, then the interior, the tree, and last portals, walls and faces. */
public final class BspCompiler {
    private final Blueprint blueprint;
    private final CompileOptions options;
    private final BrushStack stack;
    private final BrushStack structure;
    private final List<String> warnings;

    private BspCompiler(Blueprint blueprint, CompileOptions options) {
        this.blueprint = blueprint;
        this.options = options;
        stack = options.detailBlocks() ? blueprint.stack().withSolidDetail() : blueprint.stack();
        structure = stack.structure();
        warnings = new ArrayList<>(blueprint.warnings());
    }

    public static Scene compile(String name, CsgScene scene) {
        return compile(name, scene, CompileOptions.DEFAULTS);
    }

    /** The compiler's tolerances are in working units, so a scene on another scale is converted, and converted back. */
    static Scene compile(String name, CsgScene scene, CompileOptions options) {
        double unit = scene.unit();
        return compile(Blueprint.of(name, scene.scaled(1 / unit)), options).scaled(unit);
    }

    /** Throws {@link LeakException} if the level leaks, and {@link BadInputException} if it has no open space. */
    public static Scene compile(Blueprint blueprint, CompileOptions options) {
        return new BspCompiler(blueprint, options).scene();
    }

    private Scene scene() {
        if (structure.brushes().isEmpty()) {
            throw nothingOpen();
        }
        List<Surface> surfaces = Surfaces.of(stack);
        Tree tree = tree(surfaces);
        List<Material> materials = tree.materials();
        if (materials.isEmpty()) {
            throw nothingOpen();
        }
        Partition partition = tree.partition();
        PortalGraph graph = partition.exactPortals((back, front) -> materials.get(back) == materials.get(front));
        CellFaces whole = CellFaces.whole(surfaces, partition);
        CellFaces faces = options.splitsFaces() ? whole.split(partition) : whole;
        Geometry geometry =
                partition.geometry(graph, faces.faces(), faces::ofCell, cell -> materials.get(cell) == Material.SKY);
        Solids solids = structure.solids(blueprint.origin());
        return new Scene(
                blueprint.name(),
                graph,
                Optional.of(geometry),
                Optional.empty(),
                Optional.of(() -> solids),
                Optional.empty(),
                facts(whole),
                warnings);
    }

    private Tree tree(List<Surface> surfaces) {
        List<Surface> walls = structure.brushes().size() == stack.brushes().size() ? surfaces : Surfaces.of(structure);
        List<Divider> dividers = new ArrayList<>();
        blueprint.hints().forEach(hint -> dividers.add(Divider.of(Rank.HINT, hint, hint.plane())));
        surfaces.stream()
                .filter(Surface::boundsDetail)
                .forEach(surface -> dividers.add(Divider.of(Rank.DETAIL, surface)));
        if (structure.background().seals()) {
            walls.forEach(wall -> dividers.add(Divider.of(Rank.WALL, wall)));
            return grow(dividers, region -> true);
        }
        ReachableSpace interior = new ReachableSpace(structure, walls, blueprint.occupants(), options.splitterChoice());
        if (!interior.isOccupied()) {
            warnings.add(blueprint.name()
                    + ": no entity stands in open space, so all sealed spaces are kept and no leak can be found");
        }
        interior.firstCrack()
                .ifPresent(at -> warnings.add(String.format(
                        Locale.ROOT,
                        "%s: a crack at %.0f %.0f %.0f leads outside; it is too narrow to be a leak, and was shut",
                        blueprint.name(),
                        at.x(),
                        at.y(),
                        at.z())));
        dividers.addAll(interior.dividers(walls));
        return grow(dividers, region -> interior.contains(Regions.innerPoint(region)));
    }

    private Tree grow(List<Divider> dividers, Predicate<ConvexRegion> isKept) {
        return new TreeBuilder(
                        options.splitterChoice(),
                        structure,
                        isKept,
                        region -> stack.materialOf(region).isSolid())
                .build(dividers, structure.bounds());
    }

    private Map<String, Object> facts(CellFaces whole) {
        Map<String, Object> facts = new LinkedHashMap<>(blueprint.facts());
        facts.put("brushes", stack.brushes().size());
        facts.put("detail_blocks_sight", options.detailBlocks());
        facts.put("compiled_with", options.toString());
        facts.put("faces_whole", whole.faces().size());
        facts.put("faces_split", whole.listings());
        return facts;
    }

    private BadInputException nothingOpen() {
        return new BadInputException(blueprint.name() + ": has no open space"
                + (structure.background().seals()
                        ? "; space starts solid, so subtract something from it, and do not fill all of that again"
                        : " that structural brushes seal off"));
    }
}
