package dev.gridsolver.bricks;

/**
 * The most bricks that a wall's bombs can still <i>save</i>, by destroying them in place of a marble. Whatever the
 * line, the marbles that it uses and the bricks that it leaves add up to the wall's bricks less its savings.
 *
 * <p>A bomb takes at most one brick from each other column in its reach, and only if it can fall below that column's
 * top. It takes at most its reach beneath itself. Its upward arm mostly adds nothing: a bomb that is set off from above
 * has no bricks left in the two cells over it, and one that is set off from another side has none in the two cells on
 * that side, which were counted instead. And no column gives more bricks than it has.
 *
 * <p>The cost is proportional to the bombs' reaches. One thread may use it for wall after wall.
 */
final class SavingsBound {

    /** Empty columns on both sides, so that no arm needs to ask where the wall ends. */
    private static final int MARGIN = Wall.MAX_POWER - 1;

    /** With fewer marbles a wall is quicker to search than to bound. */
    private static final int MIN_MARBLES = 5;

    /** What the last bound cost, in the units of a budget. */
    int work;

    private final WallEncoding encoding;

    // For each bomb, column by column and upwards.
    private final int[] columnOf;
    private final int[] levelOf;
    private final int[] reachOf;
    private final int[] lowestLevelOf;
    private int bombs;

    // For each column: its bricks, the other columns' bombs that reach it, and the highest of those on each side.
    private final int[] height;
    private final int[] crossings;
    private final int[] highestOnLeft;
    private final int[] highestOnRight;
    private final int[] hits;

    /** A bound for this wall and all that come of it. */
    SavingsBound(WallEncoding encoding, long[] start) {
        this.encoding = encoding;
        int capacity = encoding.countBombs(start);
        columnOf = new int[capacity];
        levelOf = new int[capacity];
        reachOf = new int[capacity];
        lowestLevelOf = new int[capacity];
        int columns = encoding.width + 2 * MARGIN;
        height = new int[columns];
        crossings = new int[columns];
        highestOnLeft = new int[columns];
        highestOnRight = new int[columns];
        hits = new int[columns];
    }

    /**
     * A fresh bound costs as much as a few moves, so it waits until, at a guess, it would leave too many bricks
     * standing.
     */
    static boolean isDue(BestLine best, int used, int standingAtAGuess) {
        return best.marbles() - used >= MIN_MARBLES && !best.isBeatenBy(used, standingAtAGuess);
    }

    /** A guess at how far a move takes the bound down, beyond the bricks that it saves. */
    static int driftOfMove(int saved) {
        return 1 + saved / 2;
    }

    int of(long[] wall, boolean settled) {
        int reaches = survey(wall);
        work = encoding.width + reaches + 3 * bombs;
        if (!settled) {
            // Levels say nothing yet of what lies beside or beneath a bomb, so every arm counts in full.
            System.arraycopy(crossings, MARGIN, hits, MARGIN, encoding.width);
            for (int bomb = 0; bomb < bombs; bomb++) {
                hits[columnOf[bomb]] += 2 * reachOf[bomb];
            }
            return sumColumns();
        }
        countHits();
        int savings = sumColumns();
        for (int bomb = 0; bomb < bombs; bomb++) {
            savings += upwardHits(bomb);
        }
        return savings;
    }

    /** Lists the bombs and the columns that they cross, and returns the sum of their reaches. */
    private int survey(long[] wall) {
        for (int column = 0; column < encoding.width; column++) {
            height[MARGIN + column] =
                    Long.bitCount(encoding.lane(WallEncoding.bricks(wall, encoding.wordOf(column)), column));
            crossings[MARGIN + column] = 0;
            highestOnLeft[MARGIN + column] = -1;
            highestOnRight[MARGIN + column] = -1;
            hits[MARGIN + column] = 0;
        }
        int listed = 0;
        int reaches = 0;
        for (int word = 0; word < encoding.words; word++) {
            for (long rest = WallEncoding.bombs(wall, word); rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                int column = MARGIN + encoding.columnOf(word, bit);
                int level = encoding.levelOf(bit);
                int reach = WallEncoding.reach(wall, word, rest & -rest);
                columnOf[listed] = column;
                levelOf[listed] = level;
                reachOf[listed++] = reach;
                reaches += reach;
                // Most bombs reach one cell, and are a good deal quicker without a loop.
                cross(column, level, 1);
                for (int distance = 2; distance <= reach; distance++) {
                    cross(column, level, distance);
                }
            }
        }
        bombs = listed;
        return reaches;
    }

    private void cross(int column, int level, int distance) {
        crossings[column - distance]++;
        crossings[column + distance]++;
        highestOnRight[column - distance] = Math.max(highestOnRight[column - distance], level);
        highestOnLeft[column + distance] = Math.max(highestOnLeft[column + distance], level);
    }

    /**
     * Counts the sideways and downward arms. A bomb falls one level for each bomb that crosses its column, and further
     * only if a bomb beneath it can be set off from the side, which may then set off the others there.
     */
    private void countHits() {
        int previousColumn = -1;
        int undermined = 0;
        for (int bomb = 0; bomb < bombs; bomb++) {
            int column = columnOf[bomb];
            int reach = reachOf[bomb];
            undermined = column == previousColumn ? undermined : 0;
            previousColumn = column;
            int lowest = Math.max(0, levelOf[bomb] - crossings[column] - undermined);
            lowestLevelOf[bomb] = lowest;
            int highestBeside = Math.max(highestOnLeft[column], highestOnRight[column]);
            undermined += 2 * reach * (oneIfLess(0, undermined) | oneIfLess(lowest, highestBeside + 1));
            hits[column] += Math.min(reach, levelOf[bomb]);
            hitSideways(column, lowest, 1);
            for (int distance = 2; distance <= reach; distance++) {
                hitSideways(column, lowest, distance);
            }
        }
    }

    private void hitSideways(int column, int lowest, int distance) {
        hits[column - distance] += oneIfLess(lowest, height[column - distance]);
        hits[column + distance] += oneIfLess(lowest, height[column + distance]);
    }

    /**
     * Sums the hits, but no more for a column than it has bricks. A column with more hits then gets a height of 0,
     * since it has nothing more to give.
     */
    private int sumColumns() {
        int savings = 0;
        for (int column = MARGIN; column < MARGIN + encoding.width; column++) {
            savings += Math.min(height[column], hits[column]);
            height[column] *= oneIfLess(hits[column], height[column] + 1);
        }
        return savings;
    }

    /** What a bomb's upward arm can take beyond the counted hits that setting it off must cost. */
    private int upwardHits(int bomb) {
        int above = Math.min(reachOf[bomb], height[columnOf[bomb]] - 1 - levelOf[bomb]);
        int gain = oneIfLess(0, above) & oneIfSetOffForFree(bomb, 1);
        if (above >= 2) {
            // Set off from beneath at level 1, a bomb has no second cell there to lose.
            gain += above - 2 + (levelOf[bomb] == 1 ? 1 : oneIfSetOffForFree(bomb, 2));
        }
        return gain;
    }

    /** Whether a bomb can be set off from a side on which no hit was counted at this distance. */
    private int oneIfSetOffForFree(int bomb, int distance) {
        int column = columnOf[bomb];
        int lowest = lowestLevelOf[bomb];
        return (oneIfLess(lowest, highestOnLeft[column] + 1) & ~oneIfLess(lowest, height[column - distance]))
                | (oneIfLess(lowest, highestOnRight[column] + 1) & ~oneIfLess(lowest, height[column + distance]));
    }

    /** A comparison without a branch, since these go either way unpredictably. */
    private static int oneIfLess(int left, int right) {
        return (left - right) >>> 31;
    }
}
