package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The best sequence of drops found so far, and what another must do to beat it: leave at most {@link #leave} bricks
 * with at most {@link #marbles} marbles. The caller fixes one of the two and each better line lowers the other, so the
 * searches need not know which question they answer. Thread-safe.
 */
final class BestLine {

    /** A line played out to its end. */
    record Played(List<Integer> drops, int remainingBricks) {}

    private final boolean savesMarbles;
    private volatile int marbles;
    private volatile int leave;
    private int[] columns = new int[0];

    /** It is known that no line leaves fewer bricks. */
    private int floor;

    private BestLine(boolean savesMarbles, int marbles, int leave) {
        this.savesMarbles = savesMarbles;
        this.marbles = marbles;
        this.leave = leave;
    }

    /** Before any search, a marble is known to take one brick. */
    static BestLine forFewestBricks(int bricks, int marbles) {
        int usable = Math.min(marbles, bricks);
        return new BestLine(false, usable, bricks - usable - 1);
    }

    static BestLine forFewestMarbles(int bricks, int leave) {
        return new BestLine(true, Math.max(0, bricks - leave) - 1, leave);
    }

    /** Asks only whether so many marbles are enough. */
    static BestLine forAtMost(int marbles, int leave) {
        return new BestLine(true, marbles, leave);
    }

    /** Must come before any search. */
    void knowFloor(int fewestBricks) {
        floor = fewestBricks;
    }

    boolean savesMarbles() {
        return savesMarbles;
    }

    int marbles() {
        return marbles;
    }

    int leave() {
        return leave;
    }

    /** The bricks that the best line leaves or the marbles that it takes, whichever is to be least. */
    int score() {
        return (savesMarbles ? marbles : leave) + 1;
    }

    /** Whether a better line is conceivable: it would drop a marble, and cannot leave less than the floor. */
    boolean isOpen() {
        return marbles > 0 && leave >= floor;
    }

    /** Whether a line that has got this far is better, once each of its spare marbles has taken a brick. */
    boolean isBeatenBy(int used, int standing) {
        return leave >= floor && used <= marbles && standing - (marbles - used) <= leave;
    }

    /** Takes the first {@code used} columns of a line, if they beat the best. */
    synchronized void offer(int[] line, int used, int standing, Budget budget) {
        if (!isBeatenBy(used, standing)) {
            return;
        }
        columns = Arrays.copyOf(line, used);
        if (savesMarbles) {
            marbles = used + Math.max(0, standing - leave) - 1;
        } else {
            leave = Math.max(0, standing - (marbles - used)) - 1;
        }
        budget.progress().noteBest(score());
    }

    /** Plays the line, then each spare marble on the first column that still has a brick. */
    synchronized Played play(WallEncoding encoding, Blast blast, long[] start) {
        long[] wall = start.clone();
        int bricks = encoding.countBricks(wall);
        List<Integer> drops = new ArrayList<>();
        int spareColumn = 0;
        while (savesMarbles ? bricks > leave : bricks > 0 && drops.size() < marbles) {
            while (encoding.topBrick(wall, spareColumn) < 0) {
                spareColumn++;
            }
            int column = drops.size() < columns.length ? columns[drops.size()] : spareColumn;
            bricks -= blast.drop(wall, column);
            // Only the first drop can bring down floating bricks in columns that it does not touch.
            long changed = drops.isEmpty() ? encoding.allColumns() : blast.touchedColumns();
            for (int word = encoding.firstWordOf(changed); word <= encoding.lastWordOf(changed); word++) {
                encoding.settleWord(wall, word, blast.destroyed[word], wall);
            }
            drops.add(column);
        }
        return new Played(drops, bricks);
    }
}
