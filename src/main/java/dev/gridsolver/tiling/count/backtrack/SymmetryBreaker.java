package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Placement;
import dev.gridsolver.tiling.model.Puzzle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Confines one piece that every tiling uses, the <i>pivot</i>, to the first half of the search or less. A branch that passes there
 * without it is dead, which saves most of the work.
 *
 * <p>Of each set of the pivot's placements that the board's symmetries map to one another, one is allowed, and a tiling with it
 * stands for one with each of the others. The board is searched from both ends, and each set goes to the end that it lies nearer.
 */
final class SymmetryBreaker {
    /** The pivot's index among the pieces, or -1. */
    final int pivot;

    /** A placement that is allowed, from which end, and the symmetries that take it to each of its set. */
    private record Allowed(int end, List<int[]> symmetries) {}

    private final Map<BitSet, Allowed> allowed = new HashMap<>();
    private final Puzzle puzzle;

    /** {@code ends} are the cover and its reverse, or just a cover whose items are not single cells. */
    SymmetryBreaker(List<Cover> ends, Budget budget) {
        Cover cover = ends.get(0);
        puzzle = cover.puzzle();
        pivot = cover.isPlain() ? choosePivot(cover.pieces(), cover.items()) : -1;
        Collection<int[]> symmetries =
                pivot < 0 ? List.of() : puzzle.symmetries(budget).values();
        Set<BitSet> spokenFor = new HashSet<>();
        for (int item = 0; item < cover.items() && pivot >= 0; item++) {
            for (int end = 0; end < ends.size(); end++) {
                for (Placement placement : ends.get(end).placementsAt(item, budget)) {
                    if (placement.piece() == pivot && !spokenFor.contains(cellsOf(placement))) {
                        List<int[]> distinct = symmetries.stream()
                                .filter(symmetry -> spokenFor.add(image(placement, symmetry)))
                                .toList();
                        allowed.put(cellsOf(placement), new Allowed(end, distinct));
                    }
                }
            }
        }
    }

    /** The piece with the fewest orientations is the least likely to be laid early by chance. */
    private static int choosePivot(List<Piece> pieces, int cells) {
        int area = pieces.stream().mapToInt(piece -> piece.max() * piece.size()).sum();
        return IntStream.range(0, pieces.size())
                .filter(index -> pieces.get(index).max() == 1)
                .filter(index ->
                        pieces.get(index).min() == 1 || area - pieces.get(index).size() < cells)
                .boxed()
                .min(Comparator.comparingInt((Integer index) ->
                                pieces.get(index).orientations().size())
                        .thenComparingInt(index -> -pieces.get(index).size()))
                .orElse(-1);
    }

    /** Whether the search from this end has anything to find. */
    boolean searchesFrom(int end) {
        return pivot < 0 ? end == 0 : allowed.values().stream().anyMatch(placement -> placement.end() == end);
    }

    /** The number of tilings that one with this placement stands for, in the search from this end; 0 if it is not allowed. */
    int weight(Placement placement, int end) {
        if (placement.piece() != pivot) {
            return 1;
        }
        Allowed own = allowed.get(cellsOf(placement));
        return own == null || own.end() != end ? 0 : own.symmetries().size();
    }

    /** Lays one of the tilings that a found one stands for: with 0, itself. */
    void lay(List<Placement> found, int index, Arrangement into) {
        if (index == 0) {
            found.forEach(into::lay);
            return;
        }
        Placement pivotal = found.stream()
                .filter(placement -> placement.piece() == pivot)
                .findFirst()
                .orElseThrow();
        int[] symmetry = Objects.requireNonNull(allowed.get(cellsOf(pivotal)))
                .symmetries()
                .get(index);
        for (Placement placement : found) {
            BitSet cells = image(placement, symmetry);
            int anchor = cells.nextSetBit(0);
            into.lay(
                    puzzle.orientations().stream()
                            .filter(turned -> turned.piece() == placement.piece())
                            .filter(turned -> Arrays.equals(
                                    cells.stream().toArray(),
                                    Arrays.stream(turned.offsets())
                                            .map(offset -> puzzle.region().shifted(anchor, offset))
                                            .toArray()))
                            .findFirst()
                            .orElseThrow(),
                    anchor);
        }
    }

    static BitSet cellsOf(Placement placement) {
        BitSet cells = new BitSet();
        Arrays.stream(placement.cells()).forEach(cells::set);
        return cells;
    }

    static BitSet image(Placement placement, int[] symmetry) {
        BitSet cells = new BitSet();
        Arrays.stream(placement.cells()).forEach(cell -> cells.set(symmetry[cell]));
        return cells;
    }
}
