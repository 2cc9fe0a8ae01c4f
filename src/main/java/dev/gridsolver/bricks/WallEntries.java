package dev.gridsolver.bricks;

import java.util.Arrays;

/**
 * How a {@link LayeredSearch} files a settled wall, as a run of longs within an array:
 *
 * <pre>
 *   state | quiet columns, a mask per span | the planes in use, word by word | the line, a byte per marble
 * </pre>
 *
 * The state has five fields of 13 bits or fewer: drift, savings, bricks, marbles used, and the edge. In the line, the
 * last marble of each move has its column plus one. A wall has at least one plane fewer than in its
 * {@link WallEncoding}, since the first plane does two jobs. For a bomb it holds the lowest bit of the power, and for
 * any other cell whether there is a brick.
 */
final class WallEntries {

    /**
     * A column is <i>quiet</i> for span s if it is known to have no move, or one that reaches at most 2^s columns to
     * its right.
     */
    private static final int SPANS = 3;

    private static final int FIELD_BITS = 13;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    private static final int EDGE_BITS = 6;
    private static final int QUIET = 1;
    private static final int WALL = QUIET + SPANS;
    private static final long DROPPED = -1;

    final int longs;
    final long allWords;

    private final int planes;
    private final int line;

    WallEntries(WallEncoding encoding, long[] start, int marbles) {
        int used = 2;
        for (int at = 0; at < start.length; at++) {
            int plane = at % WallEncoding.WORD_LONGS;
            used = start[at] != 0 && plane < WallEncoding.PLANES ? Math.max(used, plane) : used;
        }
        planes = used;
        allWords = encoding.wordsOf(encoding.allColumns());
        line = WALL + planes * encoding.words;
        longs = line + (marbles + Long.BYTES - 1) / Long.BYTES;
    }

    /** {@code savings} and {@code drift} are as in a {@link Frame}. */
    static long state(int edge, int used, int bricks, int savings, int drift) {
        long fields = (long) Math.min(FIELD, drift) << FIELD_BITS | savings;
        return ((fields << FIELD_BITS | bricks) << FIELD_BITS | used) << EDGE_BITS | edge;
    }

    /** The leftmost column that the last move reached. */
    static int edge(long state) {
        return (int) state & ((1 << EDGE_BITS) - 1);
    }

    static int used(long state) {
        return field(state, 0);
    }

    static int bricks(long state) {
        return field(state, 1);
    }

    static int savings(long state) {
        return field(state, 2);
    }

    static int drift(long state) {
        return field(state, 3);
    }

    private static int field(long state, int index) {
        return (int) (state >>> (EDGE_BITS + index * FIELD_BITS)) & FIELD;
    }

    static boolean isDropped(long state) {
        return state == DROPPED;
    }

    /** Notes how far right the move in a column reaches. */
    static void noteReach(long[] array, int entry, int column, long reached) {
        for (int span = 0; span < SPANS; span++) {
            array[entry + QUIET + span] |= ((reached >>> column >>> 1 >>> (1 << span)) - 1) >>> 63 << column;
        }
    }

    /** Notes that these columns have no move that the marbles can pay for. */
    static void noteIdle(long[] array, int entry, long columns) {
        array[entry + QUIET] |= columns;
    }

    /** The columns whose moves are known to stay left of an edge. */
    static long leftOf(int edge, long[] array, int entry) {
        long columns = 0;
        for (int span = 0; span < SPANS; span++) {
            columns |= array[entry + QUIET + span] & safeFrom(edge, span);
        }
        return columns;
    }

    /** Forgets the reach of every move that may have met the columns from this edge on. */
    static void forgetFrom(int edge, long[] array, int entry) {
        for (int span = 0; span < SPANS; span++) {
            array[entry + QUIET + span] &= safeFrom(edge, span);
        }
    }

    private static long safeFrom(int edge, int span) {
        return ((1L << edge) - 1) >>> (1 << span);
    }

    /** Copies into the wall the words whose bits are set. */
    void readWords(long[] array, int entry, long words, long[] wall) {
        for (long rest = words; rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            int from = entry + WALL + word * planes;
            int to = word * WallEncoding.WORD_LONGS;
            // A loop this short would cost more to set up than to run.
            wall[to] = array[from] | array[from + 1];
            wall[to + 1] = array[from + 1];
            wall[to + 2] = array[from] & array[from + 1];
            if (planes > 2) {
                wall[to + 3] = array[from + 2];
                wall[to + planes] = array[from + planes - 1];
            }
        }
    }

    /** Copies from the wall the words whose bits are set. */
    void writeWords(long[] wall, long words, long[] array, int entry) {
        for (long rest = words; rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            int from = word * WallEncoding.WORD_LONGS;
            int to = entry + WALL + word * planes;
            array[to] = (wall[from] ^ wall[from + 1]) | wall[from + 2];
            array[to + 1] = wall[from + 1];
            if (planes > 2) {
                array[to + 2] = wall[from + 3];
                array[to + planes - 1] = wall[from + planes];
            }
        }
    }

    /** Adds to the line a move that ends with this many marbles used. */
    void addMove(long[] array, int entry, int column, int used) {
        array[entry + line + ((used - 1) >>> 3)] |= (column + 1L) << ((used - 1) * Byte.SIZE);
    }

    /** The entry's drops, in an array of this length. */
    int[] drops(long[] array, int entry, int length) {
        int[] drops = new int[length];
        int begun = 0;
        for (int marble = 0; marble < used(array[entry]); marble++) {
            int column = ((int) (array[entry + line + marble / Long.BYTES] >>> (marble * Byte.SIZE)) & 0xFF) - 1;
            if (column >= 0) {
                Arrays.fill(drops, begun, marble + 1, column);
                begun = marble + 1;
            }
        }
        return drops;
    }

    /**
     * Drops either entry if the other dominates it, as in a {@link TranspositionTable}. Of two that are equal, the one
     * whose edge is further right is kept.
     */
    void compare(long[] array, int entry, long[] others, int other) {
        int excess = 0;
        int othersExcess = 0;
        long bombsDiffer = 0;
        for (long rest = allWords; rest != 0; rest &= rest - 1) {
            int at = WALL + Long.numberOfTrailingZeros(rest) * planes;
            excess += Long.bitCount(array[entry + at] & ~others[other + at]);
            othersExcess += Long.bitCount(others[other + at] & ~array[entry + at]);
            long bombs = array[entry + at + 1];
            bombsDiffer |= (bombs ^ others[other + at + 1]) | (bombs & (array[entry + at] ^ others[other + at]));
            if (planes > 2) {
                bombsDiffer |= (array[entry + at + 2] ^ others[other + at + 2])
                        | (array[entry + at + planes - 1] ^ others[other + at + planes - 1]);
            }
        }
        if (bombsDiffer != 0) {
            return;
        }
        int lead = used(others[other]) - used(array[entry]);
        boolean dominates = excess <= lead;
        boolean isDominated = othersExcess <= -lead;
        if (dominates && (!isDominated || edge(array[entry]) > edge(others[other]))) {
            others[other] = DROPPED;
        } else if (isDominated) {
            array[entry] = DROPPED;
        }
    }
}
