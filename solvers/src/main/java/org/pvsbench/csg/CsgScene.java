package org.pvsbench.csg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;

/**
 * A level as a list of operations. Space starts as solid rock, so a scene begins by subtracting, and cannot leak.
 * Wherever operations overlap, the last one decides.
 */
public final class CsgScene {
    private final List<Edit> operations = new ArrayList<>();
    private final List<Winding> hints = new ArrayList<>();

    /** Makes all of the solid one material. */
    public record Edit(Solid solid, Material material) {}

    public CsgScene subtract(Solid solid) {
        return apply(new Edit(solid, Material.AIR));
    }

    public CsgScene add(Solid solid) {
        return apply(new Edit(solid, Material.SOLID));
    }

    /** Adds a solid that is drawn, but makes no cells and stops no sight. */
    public CsgScene addDetail(Solid solid) {
        return apply(new Edit(solid, Material.DETAIL));
    }

    public CsgScene apply(Edit operation) {
        operations.add(operation);
        return this;
    }

    /** Asks the compiler to part the cells along this polygon before it uses any wall. */
    public CsgScene hint(Winding polygon) {
        hints.add(polygon);
        return this;
    }

    public List<Edit> operations() {
        return List.copyOf(operations);
    }

    public List<Winding> hints() {
        return List.copyOf(hints);
    }

    /** The {@link Tolerances working unit} that suits the sizes of the solids. */
    public double unit() {
        return Tolerances.unitOf(operations.stream()
                .map(operation -> Brush.roughBounds(operation.solid()))
                .toList());
    }

    /** The scene with every length multiplied by the factor. */
    public CsgScene scaled(double factor) {
        CsgScene scaled = new CsgScene();
        operations.forEach(operation -> scaled.apply(
                new Edit(new Solid(Plane.scaled(operation.solid().halfSpaces(), factor)), operation.material())));
        Winding.scaled(hints, factor).forEach(scaled::hint);
        return scaled;
    }

    /** What the operations leave at the point. */
    public Material materialAt(Vector3dc point) {
        for (int i = operations.size() - 1; i >= 0; i--) {
            if (operations.get(i).solid().depthOf(point) >= 0) {
                return operations.get(i).material();
            }
        }
        return Material.SOLID;
    }
}
