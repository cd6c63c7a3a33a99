package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3dc;
import org.pvsbench.proof.audit.MeshAudit;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;

/**
 * Puts the audit of a mesh's answer into words.
 *
 * @param faults the holes that the user has not accepted
 */
record MeshAuditPrinter(MeshAudit audit, List<MeshWitness> faults, Triangles triangles, PrintWriter out) {
    void print(int mostShown, long answerPairs) {
        if (!faults.isEmpty() && mostShown > 0) {
            out.printf(
                    Locale.ROOT,
                    "%6s  %9s  %-24s  %s%n",
                    "cell",
                    "triangle",
                    "object",
                    "two points that see each other");
            faults.stream().limit(mostShown).forEach(this::printHole);
            AuditPrinter.printRowsLeft(faults.size() - mostShown, out);
        }
        int accepted = audit.holes().size() - faults.size();
        AuditPrinter.printVerdict(faults.size(), accepted > 0, audit.doubtfulPairs() == 0, out);
        AuditPrinter.printRest(accepted, audit.doubtfulPairs(), audit.wastedPairs(), answerPairs, out);
    }

    private void printHole(MeshWitness hole) {
        out.printf(
                Locale.ROOT,
                "%6d  %9d  %-24s  %s  %s%n",
                hole.viewer(),
                hole.triangle(),
                triangles.objectNames().get(triangles.objectOf(hole.triangle())),
                text(hole.start()),
                text(hole.end(triangles)));
    }

    private static String text(Vector3dc point) {
        return String.format(Locale.ROOT, "%.9g,%.9g,%.9g", point.x(), point.y(), point.z());
    }
}
