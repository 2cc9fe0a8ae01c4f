package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;

/** One depth of the {@link DepthFirstSearch}: a wall, and its moves with what each destroys. Reused at that depth. */
final class Frame {

    private static final int COLUMN_BITS = 6;

    /** Moves are ranked by bricks for each marble, in steps of one part in this many. */
    private static final int YIELD_PRECISION = 16;

    final long[] wall;
    final WallKey key;

    /** The marbles used on the way here. */
    int used;

    int bricks;
    boolean settled = true;

    /** The most bricks that the bombs can still save. */
    int savings;

    /** A guess at how far {@link #savings} would fall if it were worked out afresh. */
    int drift;

    /** The columns whose moves need not be tried here. */
    long asleep;

    /** The column of the move being searched. */
    int chosen;

    private final WallEncoding encoding;
    private final int[] ranked;
    private int moves;

    // For each column's move.
    private final int[] cost;
    private final int[] destroyedCount;
    private final long[] touchedColumns;
    private final int[] destroyedAt;

    /** The destroyed cells of one move after another, each from the first word that it touches to the last. */
    private long[] destroyed;

    private int destroyedLongs;

    Frame(WallEncoding encoding) {
        this.encoding = encoding;
        wall = encoding.newWall();
        key = new WallKey(encoding);
        ranked = new int[encoding.width];
        cost = new int[encoding.width];
        destroyedCount = new int[encoding.width];
        touchedColumns = new long[encoding.width];
        destroyedAt = new int[encoding.width];
        destroyed = new long[encoding.width * Math.min(encoding.words, WallEncoding.LEAST_WORDS)];
    }

    static long bytes(WallEncoding encoding) {
        return encoding.wallBytes() + (encoding.width * 8L + 32) * Long.BYTES;
    }

    void startAt(long[] start) {
        System.arraycopy(start, 0, wall, 0, wall.length);
        key.setTo(wall);
        bricks = encoding.countBricks(wall);
        settled = encoding.isSettled(wall);
        savings = bricks;
        // Nothing is known yet, so the first bound is due at once.
        drift = bricks;
    }

    void forgetMoves() {
        moves = 0;
        destroyedLongs = 0;
    }

    /**
     * Keeps the blast just fired as a move. The best yield comes first, so a wall tends to be met first by its best
     * line.
     */
    void addMove(int column, int marbles, int count, Blast blast, Budget budget) {
        // Floating bricks fall everywhere, so there a move counts as touching every column, and none stays asleep.
        long touched = settled ? blast.touchedColumns() : encoding.allColumns();
        cost[column] = marbles;
        destroyedCount[column] = count;
        touchedColumns[column] = touched;
        destroyedAt[column] = destroyedLongs;
        if (destroyedLongs + encoding.words > destroyed.length) {
            budget.reserve((long) destroyed.length * Long.BYTES);
            destroyed = Arrays.copyOf(destroyed, 2 * destroyed.length);
        }
        int at = destroyedLongs;
        for (int word = encoding.firstWordOf(touched), last = encoding.lastWordOf(touched); word <= last; word++) {
            destroyed[at++] = blast.destroyed[word];
        }
        destroyedLongs = at;

        int move = ((count * YIELD_PRECISION / marbles) << COLUMN_BITS) | column;
        int rank = moves++;
        for (; rank > 0 && ranked[rank - 1] < move; rank--) {
            ranked[rank] = ranked[rank - 1];
        }
        ranked[rank] = move;
    }

    int moves() {
        return moves;
    }

    /** The column of the move with this rank. */
    int move(int rank) {
        return ranked[rank] & ((1 << COLUMN_BITS) - 1);
    }

    int cost(int column) {
        return cost[column];
    }

    /** Makes {@code next} the position after a move, in all but its key and its sleep set. */
    void play(int column, Frame next, Budget budget) {
        chosen = column;
        long touched = touchedColumns[column];
        System.arraycopy(wall, 0, next.wall, 0, wall.length);
        int at = destroyedAt[column];
        for (int word = encoding.firstWordOf(touched), last = encoding.lastWordOf(touched); word <= last; word++) {
            encoding.settleWord(wall, word, destroyed[at++], next.wall);
        }
        int saved = destroyedCount[column] - cost[column];
        next.used = used + cost[column];
        next.bricks = bricks - destroyedCount[column];
        next.savings = savings - saved;
        next.drift = drift + SavingsBound.driftOfMove(saved);
        budget.spend(10 + encoding.words + (settled ? saved / 4 : encoding.words * encoding.laneBits / 2));
    }

    /** Gives {@code next} its key. This position must have its own. */
    void passKey(Frame next) {
        long touched = touchedColumns[chosen];
        next.key.update(key, next.wall, encoding.firstWordOf(touched), encoding.lastWordOf(touched));
    }

    /**
     * Of these columns' moves, keeps asleep in {@code next} those that the chosen one does not wake. Returns the rest.
     */
    long passSleepers(long columns, Frame next) {
        long touched = touchedColumns[chosen];
        long stillAsleep = 0;
        for (long sleepers = asleep & columns & ~touched; sleepers != 0; sleepers &= sleepers - 1) {
            int sleeper = Long.numberOfTrailingZeros(sleepers);
            long sleeperTouches = touchedColumns[sleeper];
            next.touchedColumns[sleeper] = sleeperTouches;
            // 1 if the two share no column, without a branch that could not be predicted.
            stillAsleep |= (1L - Long.signum(Long.bitCount(sleeperTouches & touched))) << sleeper;
        }
        next.asleep = stillAsleep;
        return columns & ~stillAsleep;
    }
}
