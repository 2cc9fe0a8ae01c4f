package dev.gridsolver.bricks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The chain of explosions that one hit sets off: a flood fill from bomb to bomb, on bits. It gives the same bricks as the plain BFS in {@link Wall}. One thread may use
 * it again and again.
 *
 * <p>It looks only at the words of the wall that its bombs reach. The part of a bomb's cross that lies in a
 * <i>window</i> of three words around it comes from a table. Longer sideways arms are walked word by word.
 */
final class Blast {

    private static final int WINDOW = WallEncoding.LEAST_WORDS;
    private static final int CROSS_LONGS = WINDOW + 1;
    private static final int WINDOW_CELLS = WINDOW * Long.SIZE;

    private static final Map<Integer, long[]> CROSSES_BY_LANE = new ConcurrentHashMap<>();

    /** The bricks that the last blast destroyed, a long for each word of the {@link WallEncoding}. */
    final long[] destroyed;

    /** What the last blast cost, in the units of a budget. */
    int work;

    /** The marbles that the last {@link #move} took. */
    int marbles;

    private final WallEncoding encoding;

    /** By reach and cell of the window: the cells of a cross in each word, and then its columns. */
    private final long[] crosses;

    private final int lastWindow;

    /** The bombs that have been struck and are yet to go off, a long for each word. */
    private final long[] struck;

    private int count;
    private long reached = 1;

    Blast(WallEncoding encoding) {
        this.encoding = encoding;
        destroyed = new long[Math.max(encoding.words, WINDOW)];

        crosses = CROSSES_BY_LANE.computeIfAbsent(encoding.laneBits, same -> crossesWithColumns(encoding));
        lastWindow = Math.max(0, encoding.words - WINDOW);
        struck = new long[destroyed.length];
    }

    /**
     * Makes a search's move in a column: on a settled wall, digs down to the top bomb and fires it; on any other, drops
     * one marble.
     *
     * @return how many bricks go
     */
    int move(long[] wall, int column, boolean settled) {
        int top = encoding.topBrick(wall, column);
        int level = settled ? encoding.topBomb(wall, column) : top;
        marbles = top - level + 1;
        return fire(wall, column, level);
    }

    /** Drops one marble in a column that has a brick. */
    int drop(long[] wall, int column) {
        return move(wall, column, false);
    }

    /**
     * Digs away the 1-bricks above a level of a column, and fires the brick there. Gives how many bricks go, and leaves
     * the wall as it was.
     */
    private int fire(long[] wall, int column, int level) {
        for (long rest = encoding.wordsOf(reached); rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            destroyed[word] = 0;
        }
        int firstWord = encoding.wordOf(column);
        reached = 1L << column;
        count = 0;
        work = 4;
        // The queue is a set of words, a bit for each.
        long waiting =
                hit(wall, firstWord, span(level, encoding.laneBits - 1) << encoding.shiftOf(column)) << firstWord;
        while (waiting != 0) {
            int word = Long.numberOfTrailingZeros(waiting);
            long bombs = struck[word];
            struck[word] = bombs & (bombs - 1);
            waiting = (waiting & (waiting - 1)) | explode(wall, word, bombs & -bombs);
        }
        reached &= encoding.allColumns();
        return count;
    }

    /** The columns, a bit for each, in which the last blast destroyed bricks. */
    long touchedColumns() {
        long touched = 0;
        for (long rest = encoding.wordsOf(reached); rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            touched |= encoding.lanesOf(destroyed[word]) << encoding.columnOf(word, 0);
        }
        return touched;
    }

    /** The columns that the last blast reached, with or without bricks there. They depend on the bombs alone. */
    long reachedColumns() {
        return reached;
    }

    /** Marks a bomb's cross. Returns a bit for each word that it met in which bombs are waiting to go off. */
    private long explode(long[] wall, int word, long bomb) {
        int reach = WallEncoding.reach(wall, word, bomb);
        int bit = Long.numberOfTrailingZeros(bomb);
        int window = Math.min(Math.max(0, word - 1), lastWindow);
        int cross = (reach * WINDOW_CELLS + (word - window) * Long.SIZE + bit) * CROSS_LONGS;
        long waiting = hit(wall, window, crosses[cross])
                + 2 * hit(wall, window + 1, crosses[cross + 1])
                + 4 * hit(wall, window + 2, crosses[cross + 2]);
        reached |= crosses[cross + WINDOW] << (window * encoding.lanesPerWord);
        work += 2;
        return waiting << window | (reach > encoding.lanesPerWord ? hitRow(wall, word, bit, reach) : 0);
    }

    /** The same for both sideways arms, however long they are. */
    private long hitRow(long[] wall, int word, int bit, int reach) {
        int column = encoding.columnOf(word, bit);
        int level = encoding.levelOf(bit);
        int left = Math.max(0, column - reach);
        int right = Math.min(encoding.width - 1, column + reach);
        reached |= span(left, right);
        int from = encoding.wordOf(left);
        int to = encoding.wordOf(right);
        long row = encoding.floors << level;
        long arm = row & (-1L << encoding.shiftOf(left));
        long waiting = 0;
        for (int other = from; other < to; other++) {
            waiting |= hit(wall, other, arm) << other;
            arm = row;
        }
        work += 1 + (to - from) / 2;
        return waiting | hit(wall, to, arm & span(0, encoding.shiftOf(right) + level)) << to;
    }

    /** Gives 1 if the word then has bombs waiting, or else 0. */
    private long hit(long[] wall, int word, long cells) {
        long bricks = cells & WallEncoding.bricks(wall, word) & ~destroyed[word];
        long bombs = struck[word] | (bricks & WallEncoding.bombs(wall, word));
        destroyed[word] |= bricks;
        struck[word] = bombs;
        count += Long.bitCount(bricks);
        return (bombs | -bombs) >>> 63;
    }

    private static long span(int lowest, int highest) {
        return (-1L << lowest) & (-1L >>> (63 - highest));
    }

    private static long[] crossesWithColumns(WallEncoding encoding) {
        long[] crosses = crosses(encoding.laneBits);
        for (int cross = 0; cross < crosses.length; cross += CROSS_LONGS) {
            for (int word = 0; word < WINDOW; word++) {
                crosses[cross + WINDOW] |= encoding.lanesOf(crosses[cross + word]) << encoding.columnOf(word, 0);
            }
        }
        return crosses;
    }

    /** By reach and cell, the cells of a bomb's cross that lie in the window, a long for each. */
    private static long[] crosses(int laneBits) {
        int cells = WINDOW_CELLS;
        long[] crosses = new long[Wall.MAX_POWER * cells * CROSS_LONGS];
        for (int reach = 0; reach < Wall.MAX_POWER; reach++) {
            for (int cell = 0; cell < cells; cell++) {
                int at = (reach * cells + cell) * CROSS_LONGS;
                for (int other = 0; other < cells; other++) {
                    int across = Math.abs(other / laneBits - cell / laneBits);
                    int up = Math.abs(other % laneBits - cell % laneBits);
                    if (Math.min(across, up) == 0 && across + up <= reach) {
                        crosses[at + other / Long.SIZE] |= 1L << other;
                    }
                }
            }
        }
        return crosses;
    }
}
