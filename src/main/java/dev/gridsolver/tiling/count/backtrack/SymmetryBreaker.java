package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Symmetry;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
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
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Shortens a count by the board's symmetries. It confines one piece that every tiling uses, the <i>pivot</i>, to the
 * first half of the search or less. A branch that gets further without the pivot is dead, which saves most of the work.
 *
 * <p>Of each set of the pivot's options that the board's symmetries map to one another, one is allowed, and a tiling
 * with it stands for one with each of the others. The board is searched from both ends, and each set goes to the end
 * that it lies nearer.
 */
public final class SymmetryBreaker {
    /** The pivot's index among the pieces, or -1. */
    final int pivot;

    /** An option that is allowed, from which end, and the symmetries that take it to each of its set. */
    private record Allowed(int end, List<int[]> symmetries) {}

    private final Map<BitSet, Allowed> allowed = new HashMap<>();
    private final Model model;

    /** {@code ends} holds a sweep order and its reverse, or the order alone if its items are not single cells. */
    SymmetryBreaker(List<SweepOrder> ends, Budget budget) {
        this(
                ends,
                ends.get(0).isPlain()
                        ? choosePivot(ends.get(0).pieces(), ends.get(0).items())
                        : -1,
                budget);
    }

    private SymmetryBreaker(List<SweepOrder> ends, int pivot, Budget budget) {
        SweepOrder order = ends.get(0);
        model = order.model();
        this.pivot = pivot;
        Collection<int[]> symmetries =
                pivot < 0 ? List.of() : model.symmetries(budget).values();
        Set<BitSet> spokenFor = new HashSet<>();
        for (int item = 0; item < order.items() && pivot >= 0; item++) {
            for (int end = 0; end < ends.size(); end++) {
                for (Option option : ends.get(end).optionsAt(item, budget)) {
                    if (option.piece() == pivot && !spokenFor.contains(cellsOf(option))) {
                        List<int[]> distinct = symmetries.stream()
                                .filter(symmetry -> spokenFor.add(image(option, symmetry)))
                                .toList();
                        allowed.put(cellsOf(option), new Allowed(end, distinct));
                    }
                }
            }
        }
    }

    /**
     * Breaks symmetry for a counter that cannot give each option a {@link #weight} of its own. Its pivot has no
     * symmetry of its own, so every allowed option stands for equally many, and the others can simply be struck out.
     * What the presolve has struck out does no harm, since an option that is in no tiling has only images that are in
     * none.
     */
    public static BigInteger countConfined(SweepOrder order, Function<SweepOrder, BigInteger> counter, Budget budget) {
        List<PieceType> pieces = order.pieces();
        int pivot = IntStream.range(0, pieces.size())
                .filter(index ->
                        pieces.get(index).min() == 1 && pieces.get(index).max() == 1)
                .filter(index -> pieces.get(index).orientations().size() == Symmetry.values().length)
                .boxed()
                .min(Comparator.comparingInt(index -> pieces.get(index).size()))
                .orElse(-1);
        int symmetries = pivot < 0 || !order.isPlain()
                ? 1
                : order.model().symmetries(budget).size();
        if (symmetries == 1) {
            return counter.apply(order);
        }
        SymmetryBreaker breaker = new SymmetryBreaker(List.of(order), pivot, budget);
        SweepOrder confined = order.inOrder(
                IntStream.range(0, order.items()).map(order::cellOf).toArray(), budget);
        for (int item = 0; item < order.items(); item++) {
            order.optionsAt(item, budget).stream()
                    .filter(option -> breaker.weight(option, 0) == 0)
                    .forEach(option -> confined.model().strike(option.orientation(), option.cells()[0], budget));
        }
        return counter.apply(confined).multiply(BigInteger.valueOf(symmetries));
    }

    /** The piece with the fewest orientations is the least likely to be laid early by chance. */
    private static int choosePivot(List<PieceType> pieces, int cells) {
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
        return pivot < 0 ? end == 0 : allowed.values().stream().anyMatch(option -> option.end() == end);
    }

    /**
     * The number of tilings that one with this option stands for, in the search from this end; 0 if it is not allowed.
     */
    int weight(Option option, int end) {
        if (option.piece() != pivot) {
            return 1;
        }
        Allowed own = allowed.get(cellsOf(option));
        return own == null || own.end() != end ? 0 : own.symmetries().size();
    }

    /** Lays one of the tilings that a found one stands for: with 0, itself. */
    void lay(List<Option> found, int index, Arrangement into) {
        if (index == 0) {
            found.forEach(into::lay);
            return;
        }
        Option pivotal = found.stream()
                .filter(option -> option.piece() == pivot)
                .findFirst()
                .orElseThrow();
        int[] symmetry = Objects.requireNonNull(allowed.get(cellsOf(pivotal)))
                .symmetries()
                .get(index);
        for (Option option : found) {
            BitSet cells = image(option, symmetry);
            int anchor = cells.nextSetBit(0);
            into.lay(
                    model.orientations().stream()
                            .filter(turned -> turned.piece() == option.piece())
                            .filter(turned -> Arrays.equals(
                                    cells.stream().toArray(),
                                    Arrays.stream(turned.offsets())
                                            .map(offset -> model.region().shifted(anchor, offset))
                                            .toArray()))
                            .findFirst()
                            .orElseThrow(),
                    anchor);
        }
    }

    private static BitSet cellsOf(Option option) {
        BitSet cells = new BitSet();
        Arrays.stream(option.cells()).forEach(cells::set);
        return cells;
    }

    private static BitSet image(Option option, int[] symmetry) {
        BitSet cells = new BitSet();
        Arrays.stream(option.cells()).forEach(cell -> cells.set(symmetry[cell]));
        return cells;
    }
}
