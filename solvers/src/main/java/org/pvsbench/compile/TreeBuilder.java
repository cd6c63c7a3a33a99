package org.pvsbench.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.pvsbench.compile.Divider.Rank;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;

/**
 * Cuts space along dividers until none is left inside a region. No surface then crosses the region, so one point tells
 * its material. A region with only detail left in it is a cell, and is cut further into that cell's leaves.
 */
final class TreeBuilder {
    private final SplitterChoice choice;
    private final BrushStack structure;
    private final Predicate<ConvexRegion> isKept;
    private final Predicate<ConvexRegion> isInDetail;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<Material> materials = new ArrayList<>();
    private final Deque<Branch> pending = new ArrayDeque<>();
    private int root;

    /** A tree, and the material of each of its cells. Cells are numbered front first. */
    record Tree(BspTree bsp, List<Material> materials, Box bounds) {
        Partition partition() {
            return new Partition(bsp, materials.size(), bounds);
        }
    }

    /** {@code attach} hangs the finished subtree on its parent. Without recursion, a tree may have any depth. */
    private record Branch(ConvexRegion region, List<Divider> dividers, int cell, IntConsumer attach) {}

    TreeBuilder(
            SplitterChoice choice,
            BrushStack structure,
            Predicate<ConvexRegion> isKept,
            Predicate<ConvexRegion> isInDetail) {
        this.choice = choice;
        this.structure = structure;
        this.isKept = isKept;
        this.isInDetail = isInDetail;
    }

    Tree build(List<Divider> dividers, Box bounds) {
        pending.push(new Branch(ConvexRegion.of(bounds), dividers, BspTree.NO_CELL, subtree -> root = subtree));
        while (!pending.isEmpty()) {
            grow(pending.pop());
        }
        return new Tree(new BspTree(root, nodes, leaves), List.copyOf(materials), bounds);
    }

    private void grow(Branch work) {
        Rank rank = work.dividers().stream()
                .map(Divider::rank)
                .min(Comparator.naturalOrder())
                .orElse(Rank.DETAIL);
        if (rank == Rank.DETAIL && work.cell() == BspTree.NO_CELL) {
            structure.sideAcrossSliver(work.region()).ifPresentOrElse(side -> split(work, side), () -> beginCell(work));
        } else if (work.dividers().isEmpty()) {
            addLeaf(work, isInDetail.test(work.region()));
        } else {
            split(
                    work,
                    choice.among(work.dividers().stream()
                            .filter(divider -> divider.rank() == rank)
                            .toList()));
        }
    }

    private void beginCell(Branch work) {
        Material material = isKept.test(work.region()) ? structure.materialOf(work.region()) : Material.SOLID;
        if (material == Material.SOLID) {
            addLeaf(work, true);
        } else {
            pending.push(new Branch(work.region(), work.dividers(), materials.size(), work.attach()));
            materials.add(material);
        }
    }

    private void addLeaf(Branch work, boolean solid) {
        work.attach().accept(~leaves.size());
        leaves.add(new Leaf(work.cell(), solid));
    }

    private void split(Branch work, Plane plane) {
        List<Divider> front = new ArrayList<>();
        List<Divider> back = new ArrayList<>();
        work.dividers().forEach(divider -> divider.sortInto(plane, front, back));
        Side side = work.region().side(plane, Tolerances.ON_PLANE);
        if (side != Side.BOTH) {
            pending.push(new Branch(work.region(), side == Side.BACK ? back : front, work.cell(), work.attach()));
            return;
        }
        int node = nodes.size();
        nodes.add(new Node(plane, 0, 0));
        work.attach().accept(node);
        ConvexRegion.TwoSides parts = work.region().split(plane);
        pending.push(new Branch(
                parts.back(),
                back,
                work.cell(),
                child -> nodes.set(node, new Node(plane, nodes.get(node).front(), child))));
        pending.push(new Branch(
                parts.front(),
                front,
                work.cell(),
                child -> nodes.set(node, new Node(plane, child, nodes.get(node).back()))));
    }
}
