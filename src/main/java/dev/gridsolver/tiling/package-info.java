/**
 * Boards and pieces, and the counting, listing and sampling of their tilings. Begin at {@link TilingSolver}. The parts
 * share one package so that they can stay private to it:
 *
 * <pre>
 *   the puzzle      Board, Piece, Shape, Catalogue, Symmetry; and its answers, Tiling and Selection
 *   planning        Plan, from Region, Feasibility, Links, CellOrder and Flood; Cover, its Placements
 *   sweep           Sweep, of Layers through Steps, with Quotas and Limbs
 *   block sweep     BlockSweep, of Blocks: BlockStepper moves their CountRows, which a RowPool lends;
 *                   Regrouping lays out new ones (KeySplit, Axis, RegroupingTables), Transfer and Scatter fill them
 *   backtracker     Backtracker, with Moves, FitTables and Pivot; SmallCount, for judge-size boards
 *   list, sample    Unranking, of Ranks, over a ReverseSweep
 * </pre>
 */
@NullMarked
package dev.gridsolver.tiling;

import org.jspecify.annotations.NullMarked;
