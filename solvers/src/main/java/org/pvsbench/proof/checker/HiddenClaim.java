package org.pvsbench.proof.checker;

import java.util.List;
import java.util.Optional;
import org.pvsbench.scene.Mesh;

/** The claim that a view cell sees none of these triangles, with its proof for {@link Shaft#to} them. */
public record HiddenClaim(int viewer, List<Integer> triangles, ShaftStep proof) {
    /** Why the proof fails, or nothing if it holds. */
    public Optional<String> fault(Mesh mesh) {
        if (viewer < 0 || viewer >= mesh.cells().size()) {
            return Optional.of("the mesh has no view cell " + viewer);
        }
        return fault(new Vantage(mesh, viewer));
    }

    /** The same, for a caller who keeps the vantage of this claim's cell. */
    public Optional<String> fault(Vantage vantage) {
        if (vantage.viewer() != viewer) {
            throw new IllegalArgumentException("the claim is about cell " + viewer + ", not " + vantage.viewer());
        }
        return faultInList(vantage.mesh(), triangles).or(() -> fault(Shaft.to(vantage, triangles), proof));
    }

    private static Optional<String> fault(Shaft shaft, ShaftStep step) {
        if (step instanceof ShaftStep.Blocked blocked) {
            return faultInList(shaft.vantage().mesh(), blocked.patch())
                    .or(() -> PatchRule.fault(shaft, blocked.patch()));
        }
        if (step instanceof ShaftStep.Divided divided) {
            List<Shaft> parts = shaft.divide(divided.division());
            if (parts.isEmpty() || parts.size() != divided.parts().size()) {
                return Optional.of(divided.division() + " makes " + parts.size() + " parts, and the proof covers "
                        + divided.parts().size());
            }
            Optional<String> fault = Optional.empty();
            for (int part = 0; part < parts.size() && fault.isEmpty(); part++) {
                fault = fault(parts.get(part), divided.parts().get(part));
            }
            return fault;
        }
        return shaft.isEmpty() ? Optional.empty() : Optional.of("a shaft that is called empty has segments that count");
    }

    private static Optional<String> faultInList(Mesh mesh, List<Integer> triangles) {
        for (int triangle : triangles) {
            if (triangle < 0 || triangle >= mesh.triangles().count()) {
                return Optional.of("the mesh has no triangle " + triangle);
            }
        }
        return triangles.isEmpty() ? Optional.of("a list of triangles is empty") : Optional.empty();
    }
}
