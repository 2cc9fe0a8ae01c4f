package dev.gridsolver.tiling.count.backtrack;

import static dev.gridsolver.tiling.count.backtrack.SymmetryBreaker.cellsOf;
import static dev.gridsolver.tiling.count.backtrack.SymmetryBreaker.image;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Symmetry;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Placement;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Symmetry breaking for a counter that knows no weights. It takes a piece that is used just once and has no symmetry of its own, so that
 * all orbits of its placements are of one size, and strikes out all but the earliest of each. Placements that the presolve has struck
 * out do no harm: one that is in no tiling has a whole orbit that is in none.
 */
public final class OrbitCounting {
    private OrbitCounting() {}

    public static BigInteger count(Cover cover, Function<Cover, BigInteger> counter, Budget budget) {
        int pivot = choosePivot(cover.pieces());
        Collection<int[]> symmetries = pivot < 0 || !cover.isPlain()
                ? List.of()
                : cover.puzzle().symmetries(budget).values();
        if (symmetries.size() < 2) {
            return counter.apply(cover);
        }
        Cover confined = cover.inOrder(
                IntStream.range(0, cover.items()).map(cover::cellOf).toArray(), budget);
        Set<BitSet> spokenFor = new HashSet<>();
        for (int item = 0; item < cover.items(); item++) {
            for (Placement placement : cover.placementsAt(item, budget)) {
                if (placement.piece() == pivot && spokenFor.contains(cellsOf(placement))) {
                    confined.puzzle().strike(placement.orientation(), placement.cells()[0], budget);
                } else if (placement.piece() == pivot) {
                    symmetries.forEach(symmetry -> spokenFor.add(image(placement, symmetry)));
                }
            }
        }
        return counter.apply(confined).multiply(BigInteger.valueOf(symmetries.size()));
    }

    private static int choosePivot(List<Piece> pieces) {
        return IntStream.range(0, pieces.size())
                .filter(index ->
                        pieces.get(index).min() == 1 && pieces.get(index).max() == 1)
                .filter(index -> pieces.get(index).orientations().size() == Symmetry.values().length)
                .boxed()
                .min(Comparator.comparingInt(index -> pieces.get(index).size()))
                .orElse(-1);
    }
}
