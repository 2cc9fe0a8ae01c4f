package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limits on use. Each limited piece has a counter in the low bits of a frontier's key, before the cells' slots. */
final class Quotas {

    /**
     * One piece's counter. With no {@code max} it stops at {@code min}, as further copies change nothing.
     *
     * @param full the highest value that it takes
     */
    record Counter(Piece piece, int word, int shift, int full) {

        int read(long[] key) {
            return (int) (key[word] >>> shift) & (-1 >>> Integer.numberOfLeadingZeros(full));
        }

        /** Counts more copies, unless the piece's {@code max} forbids them. */
        boolean add(long[] key, int copies) {
            int used = read(key);
            key[word] += (long) Math.min(copies, full - used) << shift;
            return used + copies <= piece.max();
        }
    }

    /** What each of some placements does to the counters in a key of one long. Its numbers are shifted to their counter's place. */
    final class Changes {
        private final long[] fields;
        private final long[] copies;
        private final long[] mostBefore;
        private final long[] fulls;

        private Changes(List<Placement> placements) {
            fields = new long[placements.size()];
            copies = fields.clone();
            mostBefore = fields.clone();
            fulls = fields.clone();
            for (int move = 0; move < fields.length; move++) {
                Counter counter = byPiece[placements.get(move).piece()];
                if (counter != null) {
                    int added = placements.get(move).copies();
                    fields[move] = (long) (-1 >>> Integer.numberOfLeadingZeros(counter.full())) << counter.shift();
                    copies[move] = (long) Math.min(added, counter.full()) << counter.shift();
                    mostBefore[move] =
                            (long) Math.min(counter.full(), counter.piece().max() - added) << counter.shift();
                    fulls[move] = (long) counter.full() << counter.shift();
                }
            }
        }

        /** The counter of a move's piece, if one copy there is too many already. */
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

    private final @Nullable Counter[] byPiece;
    private final Counter[] withMinimum;
    private final long requiredArea;
    private final int bits;

    /** If the pieces can do no more than fill so many cells, every tiling meets their {@code min}s unwatched. */
    Quotas(List<Piece> pieces, int cells) {
        boolean needsAll = Areas.allowed(pieces) == cells;
        byPiece = new Counter[pieces.size()];
        List<Counter> minimums = new ArrayList<>();
        int next = 0;
        for (int index = 0; index < byPiece.length; index++) {
            Piece piece = pieces.get(index);
            if (piece.max() > 0 && piece.isLimited()) {
                int full = piece.max() == Piece.UNLIMITED ? piece.min() : piece.max();
                int width = Integer.SIZE - Integer.numberOfLeadingZeros(full);
                int spare = Long.SIZE - next % Long.SIZE;
                next += width > spare ? spare : 0;
                Counter counter = new Counter(piece, next / Long.SIZE, next % Long.SIZE, full);
                next += width;
                byPiece[index] = counter;
                if (piece.min() > 0 && !needsAll) {
                    minimums.add(counter);
                }
            }
        }
        withMinimum = minimums.toArray(Counter[]::new);
        requiredArea = needsAll ? 0 : Areas.required(pieces);
        bits = next;
    }

    Changes changesBy(List<Placement> placements) {
        return new Changes(placements);
    }

    int bits() {
        return bits;
    }

    @Nullable
    Counter counter(int piece) {
        return byPiece[piece];
    }

    /** Keeps those of a key's first so many successors that {@link #canBeMet}, and gives their number. */
    int keepThoseThatCanBeMet(long key, long[] successors, int count, long cellsLeft) {
        // No move makes more pieces owed.
        if (cellsLeft >= requiredArea || canBeMet(new long[] {key}, cellsLeft)) {
            return count;
        }
        int kept = 0;
        for (int index = 0; index < count; index++) {
            successors[kept] = successors[index];
            kept += canBeMet(new long[] {successors[index]}, cellsLeft) ? 1 : 0;
        }
        return kept;
    }

    /** Whether the pieces still owed to their {@code min} fit in so many cells. With none left, that is every limit. */
    boolean canBeMet(long[] key, long cellsLeft) {
        if (cellsLeft >= requiredArea) {
            return true;
        }
        long owed = 0;
        for (Counter counter : withMinimum) {
            owed += (long) Math.max(0, counter.piece().min() - counter.read(key))
                    * counter.piece().size();
        }
        return owed <= cellsLeft;
    }
}
