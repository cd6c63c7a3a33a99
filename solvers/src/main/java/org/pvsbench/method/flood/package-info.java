/**
 * The portal floods: conservative generators for levels.
 *
 * <h2>What goes in, and what is promised</h2>
 *
 * The input is a {@link org.pvsbench.scene.PortalGraph}, and the output a square matrix. It has every pair of cells that
 * the graph defines as visible, and every pair of neighbours. It is the same on any number of threads and for any seed.
 * It is symmetric, except from {@code textbook-flood}. It is not exact: some hidden pairs remain, since the lines through
 * four or more portals are bounded by curved surfaces, and the flood bounds them by planes.
 *
 * <h2>Words</h2>
 *
 * An <i>exit</i> is a portal taken one way, out of a cell. A <i>chain</i> is a run of exits, each out of the cell that
 * the one before leads into. Its first exit is the <i>source</i> and its last the <i>pass</i>, and an exit that would
 * make it longer is a <i>target</i>. A <i>window</i> is the part of an exit that lines may still cross. A <i>separator</i>
 * is a plane through an edge of one window and a corner of another, with the two on opposite sides. The separators of
 * source and pass bound a <i>beam</i>, which holds every line through both.
 *
 * <h2>The algorithm</h2>
 *
 * Every flood is made of one step: cut the target down to the beam, cut the source down to the part that can see what is
 * left, and let the target become the pass. The cell beyond a target that survives is seen. {@code textbook-flood} takes
 * that step recursively along every chain. {@code portal-flood} takes far fewer steps:
 *
 * <ol>
 *   <li>Shave each portal by a tenth of the clearance, and flatten the graph into arrays ({@code FlatExits}).
 *   <li>Solve the rows one after another, cells with small portals first. A row that is well ahead settles its pairs for
 *       the later one, and prunes its chains ({@code Rows}).
 *   <li>Keep the row's <i>rim</i>: the exits from seen cells into undecided ones. The row is whole when each of them has
 *       been found passable or not ({@code Viewpoint}).
 *   <li>Cast lines at the rim first, which find most visible cells cheaply, and pass those lines on to later rows
 *       ({@code RimLines}, {@code SharedLines}).
 *   <li>Take up to 64 exits of the rim as <i>goals</i>. For each, flood back towards the viewer with plain tests of boxes
 *       and planes, and mark the exits on the way ({@code Goals}, {@code Trail}, {@code Approach}).
 *   <li>Follow chains depth first through marked exits. A chain drops each goal that its beam misses, and ends when it
 *       has none. One that enters an undecided cell adds it to the row, and its exits to the rim ({@code ChainSearch}).
 *   <li>Where the chains multiply, merge them for one look ahead, and drop the goals that even the merged chains miss
 *       ({@code LookAhead}, {@code MergedChains}).
 *   <li>Keep a pair only if both its rows have it.
 * </ol>
 *
 * {@code merged-flood} replaces steps 6 and 7 by the merged chains alone ({@code MergedSearch}), and takes step 4 only
 * for wide rows. {@code clip=none} replaces steps 3 to 7 by a flood through all exits that face the source ({@code
 * CoarseSearch}).
 *
 * <h2>The order in which to read it</h2>
 *
 * Begin with {@code TextbookSearch}, which is the whole idea on one page. {@code Link} has the same step on the mutable
 * {@code Window} and {@code Beam}. Then read {@code PortalFlood}, {@code RimSearch}, and the classes of the steps above.
 *
 * <h2>Sources</h2>
 *
 * Searching chains of portals for a line of sight is from Teller and Séquin, <i>Visibility Preprocessing for Interactive
 * Walkthroughs</i> (SIGGRAPH 1991). Cutting by separators, the coarse flood, and the words source, pass and target are
 * those of the {@code vis} compiler of id Software's Quake (1996).
 */
@NullMarked
package org.pvsbench.method.flood;

import org.jspecify.annotations.NullMarked;
