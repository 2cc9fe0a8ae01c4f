package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.CopyCounter;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.SweepOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the multiplicities in a sweep. Each limited piece has a counter in the low bits of a frontier's key, before
 * the cells' flags.
 */
final class Quotas {

    /**
     * What each of some options does to the counters in a key of one long. Its numbers are shifted to their counter's
     * place.
     */
    final class Changes {
        private final long[] fields;
        private final long[] copies;
        private final long[] mostBefore;
        private final long[] fulls;

        private Changes(List<Option> options) {
            fields = new long[options.size()];
            copies = fields.clone();
            mostBefore = fields.clone();
            fulls = fields.clone();
            for (int move = 0; move < fields.length; move++) {
                CopyCounter counter = byPiece[options.get(move).piece()];
                if (counter != null) {
                    int added = options.get(move).copies();
                    fields[move] = ((1L << counter.width()) - 1) << counter.firstBit();
                    copies[move] = (long) Math.min(added, counter.full()) << counter.firstBit();
                    mostBefore[move] = (long) Math.min(counter.full(), counter.max() - added) << counter.firstBit();
                    fulls[move] = (long) counter.full() << counter.firstBit();
                }
            }
        }

        /** The bits of the counter of a move's piece, if any copy counted there rules the move out; else 0. */
        long blockersOf(int move) {
            return mostBefore[move] <= 0 ? fields[move] : 0;
        }

        /** 1 if the move would pass its piece's {@code max}, else 0. */
        long excess(long key, int move) {
            return (mostBefore[move] - (key & fields[move])) >>> 63;
        }

        long increment(long key, int move) {
            return Math.min(copies[move], fulls[move] - (key & fields[move]));
        }
    }

    private final @Nullable CopyCounter[] byPiece;
    private final int[] sizes;
    /** The pieces whose {@code min} must be watched. */
    private final int[] withMinimum;

    private final long requiredArea;
    private final int bits;
    private int @Nullable [] lastItemOfPiece;

    /**
     * If all the allowed copies together just fill the cells, every tiling meets the {@code min}s, so they are not
     * watched.
     */
    Quotas(List<PieceType> pieces, int cells) {
        boolean needsAll = Areas.allowed(pieces) == cells;
        byPiece = new CopyCounter[pieces.size()];
        IntStream.Builder minimums = IntStream.builder();
        int next = 0;
        for (int index = 0; index < byPiece.length; index++) {
            PieceType piece = pieces.get(index);
            if (piece.max() > 0 && piece.isLimited()) {
                CopyCounter counter = CopyCounter.from(next, piece.min(), piece.max());
                next = counter.firstBit() + counter.width();
                byPiece[index] = counter;
                if (piece.min() > 0 && !needsAll) {
                    minimums.add(index);
                }
            }
        }
        withMinimum = minimums.build().toArray();
        sizes = pieces.stream().mapToInt(PieceType::size).toArray();
        requiredArea = needsAll ? 0 : Areas.required(pieces);
        bits = next;
    }

    Changes changesBy(List<Option> options) {
        return new Changes(options);
    }

    int bits() {
        return bits;
    }

    /** The bits of each counter that lies in the first long of a key. */
    long[] fieldsInFirstWord() {
        return Arrays.stream(byPiece)
                .filter(counter -> counter != null && counter.firstBit() < Long.SIZE)
                .mapToLong(counter -> ((1L << counter.width()) - 1) << counter.firstBit())
                .toArray();
    }

    static boolean areAtMost(long key, long other, long[] fields) {
        for (long field : fields) {
            if (Long.compareUnsigned(key & field, other & field) > 0) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    CopyCounter counter(int piece) {
        return byPiece[piece];
    }

    /** Keeps those of a key's first so many successors that {@link #canBeMet}, and gives their number. */
    int keepThoseThatCanBeMet(long key, long[] successors, int @Nullable [] moves, int count, long cellsLeft) {
        // No move makes more pieces owed.
        if (cellsLeft >= requiredArea || canBeMet(new long[] {key}, cellsLeft)) {
            return count;
        }
        int kept = 0;
        for (int index = 0; index < count; index++) {
            successors[kept] = successors[index];
            if (moves != null) {
                moves[kept] = moves[index];
            }
            kept += canBeMet(new long[] {successors[index]}, cellsLeft) ? 1 : 0;
        }
        return kept;
    }

    /**
     * Whether the pieces still owed to their {@code min} fit in so many cells. With no cells left, every {@code min}
     * must be met.
     */
    boolean canBeMet(long[] key, long cellsLeft) {
        if (cellsLeft >= requiredArea) {
            return true;
        }
        long owed = 0;
        for (int piece : withMinimum) {
            CopyCounter counter = Objects.requireNonNull(byPiece[piece]);
            owed += (long) Math.max(0, counter.min() - counter.read(key)) * sizes[piece];
        }
        return owed <= cellsLeft;
    }

    /** The counters, of one bit each, of the pieces that must be used and have no option after this item. */
    long overdueAfter(SweepOrder order, int item, Budget budget) {
        if (lastItemOfPiece == null) {
            lastItemOfPiece = new int[order.pieces().size()];
            for (int at = 0; at < order.items() && bits > 0; at++) {
                for (Option option : order.optionsAt(at, budget)) {
                    lastItemOfPiece[option.piece()] = at;
                }
            }
        }
        long overdue = 0;
        for (int piece = 0; piece < lastItemOfPiece.length; piece++) {
            CopyCounter counter = counter(piece);
            if (counter != null && counter.full() == 1 && counter.min() == 1 && lastItemOfPiece[piece] <= item) {
                overdue |= 1L << counter.firstBit();
            }
        }
        return overdue;
    }
}
