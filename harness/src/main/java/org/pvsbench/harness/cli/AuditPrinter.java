package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.proof.audit.Audit;
import org.pvsbench.proof.audit.Auditor;
import org.pvsbench.proof.audit.Hole;
import org.pvsbench.proof.audit.Hole.Status;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.Scene;

/** Puts an audit into words. */
record AuditPrinter(Audit audit, Scene scene, int mostShown, PrintWriter out) {
    void printLostPortals() {
        printIfAny(
                "Strips under " + Auditor.SLIVER * scene.graph().unit()
                        + " wide that only the tree has, taken as closed",
                audit.slivers(),
                out);
        List<Portal> lost = audit.lostPortals();
        if (!lost.isEmpty()) {
            out.printf(
                    Locale.ROOT,
                    "Portals that the tree has and the portal file lacks, taken as open here: %,d%n",
                    lost.size());
            for (Portal portal : lost.subList(0, Math.min(mostShown, lost.size()))) {
                out.printf(
                        Locale.ROOT,
                        "  between cells %d and %d at %s, %.2f wide%n",
                        portal.back(),
                        portal.front(),
                        Coordinates.text(portal.winding().center()),
                        portal.winding().width());
            }
        }
    }

    void printReplay(int lines) {
        out.printf(
                Locale.ROOT,
                "Of %,d witnesses given, %,d are broken in this build; what passes of them proves %,d pairs.%n",
                lines,
                audit.replay().brokenLines(),
                audit.replay().visible().pairCount());
    }

    void printHoles() {
        List<Hole> faults = audit.holes().stream()
                .filter(hole -> hole.status() == Status.FAULT)
                .toList();
        if (faults.isEmpty() || mostShown == 0) {
            return;
        }
        out.printf(
                Locale.ROOT,
                "%6s     %6s  %9s  %-10s  %s%n",
                "viewer",
                "target",
                "clearance",
                "in the way",
                "two points that see each other");
        for (Hole hole : faults.subList(0, Math.min(mostShown, faults.size()))) {
            out.printf(
                    Locale.ROOT,
                    "%6d %s %6d  %9s  %-10s  %s  %s%n",
                    hole.viewer(),
                    hole.bothWays() ? "<->" : " ->",
                    hole.target(),
                    String.format(Locale.ROOT, "%." + Coordinates.decimalsFor(scene) + "f", hole.clearance()),
                    Parameter.format(hole.inTheWay()),
                    Coordinates.textInSameCell(hole.line().start(), scene),
                    Coordinates.textInSameCell(hole.line().end(), scene));
        }
        printRowsLeft(faults.size() - mostShown, out);
    }

    void printTotals(long pvsPairs) {
        printVerdict(audit.pairs(Status.FAULT), !audit.holes().isEmpty(), audit.isComplete(), out);
        printIfAny("Missing, but narrower than --min-clearance", audit.pairs(Status.NARROW), out);
        printIfAny(
                "Missing, but the time ran out before they were held against --min-clearance",
                audit.pairs(Status.UNMEASURED),
                out);
        printRest(audit.pairs(Status.ACCEPTED), audit.doubtfulPairs(), audit.wastedPairs(), pvsPairs, out);
    }

    static void printRowsLeft(int rows, PrintWriter out) {
        if (rows > 0) {
            out.printf(Locale.ROOT, "... and %,d more rows; --out or --show gives them all.%n", rows);
        }
    }

    static void printVerdict(long faults, boolean hasExcusedHoles, boolean isComplete, PrintWriter out) {
        if (faults > 0) {
            out.printf(
                    Locale.ROOT,
                    "Holes: %,d visible %s missing from the PVS.%n",
                    faults,
                    faults == 1 ? "pair is" : "pairs are");
        } else if (!isComplete) {
            out.println("Undecided: no holes found that count, but the budget ran out before the audit was complete.");
        } else if (hasExcusedHoles) {
            out.println("No holes found that count.");
        } else {
            out.println("No holes: every pair that the PVS lacks is proven hidden.");
        }
    }

    static void printRest(long acceptedPairs, long doubtfulPairs, long wastedPairs, long pvsPairs, PrintWriter out) {
        printIfAny("Missing, but accepted", acceptedPairs, out);
        printIfAny("Missing and undecided, so that a larger budget may find holes", doubtfulPairs, out);
        out.printf(
                Locale.ROOT,
                "Waste: %,d of its %,d pairs (%s) are proven hidden.%n",
                wastedPairs,
                pvsPairs,
                Shares.percent((double) wastedPairs / Math.max(1, pvsPairs)));
        out.flush();
    }

    private static void printIfAny(String what, long pairs, PrintWriter out) {
        if (pairs > 0) {
            out.printf(Locale.ROOT, "%s: %,d.%n", what, pairs);
        }
    }
}
