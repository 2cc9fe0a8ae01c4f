package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the selections of pieces whose areas fit a model, in falling order of their total weight. Shapes are ignored. A
 * selection grows one kind of piece at a time, the largest first. Dynamic programming gives the best way to finish it,
 * so a best-first search meets the whole ones in order.
 */
public final class Knapsack {
    private static final long NONE = Long.MIN_VALUE / 2;
    private static final long BYTES_PER_SELECTION = 48;

    /**
     * So many copies of one piece, after those chosen before.
     *
     * @param kinds how many kinds are chosen
     * @param total the best that it can come to
     */
    public record Selection(@Nullable Selection before, int kinds, int copies, int cellsLeft, long total) {}

    private final Model model;
    private final int[] largestFirst;

    /** By the kinds chosen and the cells left: the best total of the other kinds. */
    private final long[][] best;

    private final PriorityQueue<Selection> open = new PriorityQueue<>((one, other) ->
            one.total() == other.total() ? other.kinds() - one.kinds() : Long.compare(other.total(), one.total()));

    public Knapsack(Model model, Budget budget) {
        this.model = model;
        largestFirst = IntStream.range(0, model.pieces().size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        piece -> -model.pieces().get(piece).size()))
                .mapToInt(Integer::intValue)
                .toArray();
        int kinds = largestFirst.length;
        int cells = model.region().size();
        budget.reserve((kinds + 1L) * (cells + 1) * Long.BYTES);
        best = new long[kinds + 1][cells + 1];
        Arrays.fill(best[kinds], cells - model.primaryItems() + 1, cells + 1, NONE);
        for (int kind = kinds - 1; kind >= 0; kind--) {
            PieceType piece = model.pieces().get(largestFirst[kind]);
            Arrays.fill(best[kind], NONE);
            for (int copies = piece.min(); copies <= Math.min(piece.max(), cells / piece.size()); copies++) {
                int area = copies * piece.size();
                for (int left = area; left <= cells; left++) {
                    best[kind][left] =
                            Math.max(best[kind][left], plus(best[kind + 1][left - area], copies * piece.weight()));
                }
                budget.spend(1 + cells / 4);
            }
        }
        open.add(new Selection(null, 0, 0, cells, best[0][cells]));
    }

    /** The steps that its table takes. */
    public static long workFor(Model model) {
        long cells = model.region().size();
        return model.pieces().stream()
                .mapToLong(piece -> cells * (1 + Math.min(piece.max(), cells / piece.size())))
                .sum();
    }

    /** Takes out the selection that can come to the most, whole or not. Null if there is none. */
    public @Nullable Selection next() {
        return open.poll();
    }

    public boolean isWhole(Selection selection) {
        return selection.kinds() == largestFirst.length;
    }

    /** Puts in each way to add the next kind to a selection that is not whole. */
    public void extend(Selection selection, Budget budget) {
        int kind = selection.kinds();
        int left = selection.cellsLeft();
        PieceType piece = model.pieces().get(largestFirst[kind]);
        for (int copies = piece.min(); copies <= Math.min(piece.max(), left / piece.size()); copies++) {
            long rest = plus(best[kind + 1][left - copies * piece.size()], copies * piece.weight());
            if (rest != NONE) {
                budget.reserve(BYTES_PER_SELECTION);
                open.add(new Selection(
                        selection,
                        kind + 1,
                        copies,
                        left - copies * piece.size(),
                        selection.total() - best[kind][left] + rest));
            }
            budget.spend(16);
        }
    }

    /** By piece, the copies that a selection has. */
    public int[] copiesOf(Selection selection) {
        int[] copies = new int[largestFirst.length];
        for (Selection chosen = selection; chosen != null && chosen.kinds() > 0; chosen = chosen.before()) {
            copies[largestFirst[chosen.kinds() - 1]] = chosen.copies();
        }
        return copies;
    }

    private static long plus(long total, long more) {
        return total == NONE ? NONE : total + more;
    }
}
