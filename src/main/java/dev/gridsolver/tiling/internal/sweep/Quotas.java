package dev.gridsolver.tiling.internal.sweep;

import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.internal.plan.Areas;
import dev.gridsolver.tiling.internal.plan.Placement;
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

        /** Writes the key that each placement leads to, if its slots are free and the limits allow it, and gives their number. */
        int apply(long key, long[] masks, long cellsLeft, long[] successors) {
            int found = 0;
            for (int move = 0; move < fields.length; move++) {
                long used = key & fields[move];
                long faults = (key & masks[move]) | ((mostBefore[move] - used) >>> 63);
                successors[found] = (key | masks[move]) + Math.min(copies[move], fulls[move] - used);
                found += (int) (((faults - 1) & ~faults) >>> 63);
            }
            long[] one = {key};
            // No move makes more pieces owed.
            if (found == 0 || canBeMet(one, cellsLeft)) {
                return found;
            }
            int kept = 0;
            for (int move = 0; move < found; move++) {
                one[0] = successors[move];
                successors[kept] = one[0];
                kept += canBeMet(one, cellsLeft) ? 1 : 0;
            }
            return kept;
        }
    }

    private final @Nullable Counter[] byPiece;
    private final Counter[] withMinimum;
    private final long requiredArea;
    private final int bits;

    Quotas(List<Piece> pieces) {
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
                if (piece.min() > 0) {
                    minimums.add(counter);
                }
            }
        }
        withMinimum = minimums.toArray(Counter[]::new);
        requiredArea = Areas.required(pieces);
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
