package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.Buckets;
import java.util.Arrays;

/** Makes the moves of the walls in one level of a {@link LayeredSearch}, and files the walls that come of them. */
final class WallExpander {

    private final WallEncoding encoding;
    private final WallEntries entries;
    private final BestLine best;
    private final SavingsBound bound;
    private final Buckets.Writer writer;
    private final Budget budget;
    private final Blast blast;
    private final long[] wall;
    private final int level;
    private final int stride;

    /** Holds the words that a move has changed. */
    private final long[] changed;

    /** The entry in hand, whose key lies just before it. */
    private long[] chunk = {};

    private int entry;

    WallExpander(
            WallEncoding encoding,
            long[] start,
            WallEntries entries,
            BestLine best,
            Buckets buckets,
            int level,
            Budget budget) {
        this.level = level;
        this.encoding = encoding;
        this.entries = entries;
        this.best = best;
        this.budget = budget;
        bound = new SavingsBound(encoding, start);
        stride = buckets.stride;
        writer = buckets.writer();
        blast = new Blast(encoding);
        wall = encoding.newWall();
        changed = encoding.newWall();
    }

    /** Files the first wall or, if it has floating bricks, each wall that a single drop makes of it. */
    void fileStart(long[] start) {
        if (encoding.isSettled(start)) {
            fileAfresh(start, -1, 0);
            return;
        }
        for (long rest = encoding.columnsWithMove(start, 1, false); rest != 0 && best.isOpen(); rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            int destroyed = blast.drop(start, column);
            best.offer(new int[] {column}, 1, encoding.countBricks(start) - destroyed, budget);
            encoding.settle(start, blast.destroyed, wall);
            fileAfresh(wall, column, encoding.countBombs(start) - encoding.countBombs(wall));
        }
    }

    private void fileAfresh(long[] settled, int droppedIn, int bombsGone) {
        long key = 0;
        for (int word = 0; word < encoding.words; word++) {
            key += WallKey.hashOfBombs(WallEncoding.bombs(settled, word), word);
        }
        long[] fresh = new long[entries.longs];
        int bricks = encoding.countBricks(settled);
        fresh[0] = WallEntries.state(0, droppedIn < 0 ? 0 : 1, bricks, bricks, bricks);
        entries.writeWords(settled, entries.allWords, fresh, 0);
        if (droppedIn >= 0) {
            entries.addMove(fresh, 0, droppedIn, 1);
        }
        writer.file(levelAfter(bombsGone), key, fresh, 0);
    }

    /** A wall that lies too far ahead is filed early, where it merely meets fewer of its like. */
    private int levelAfter(int bombsGone) {
        return level + Math.min(bombsGone, Buckets.AHEAD - 1);
    }

    /** Expands the walls of a chunk that have not been dropped, and recycles it. */
    void expandAll(long[] next) {
        chunk = next;
        for (entry = Buckets.FIRST; entry < chunk[0]; entry += stride) {
            if (!WallEntries.isDropped(chunk[entry]) && isPromising(chunk[entry])) {
                entries.readWords(chunk, entry, entries.allWords, wall);
                tightenBound();
                expand(chunk[entry]);
            }
        }
        writer.recycle(chunk);
    }

    private boolean isPromising(long state) {
        return best.isBeatenBy(WallEntries.used(state), WallEntries.bricks(state) - WallEntries.savings(state));
    }

    private void tightenBound() {
        long state = chunk[entry];
        int used = WallEntries.used(state);
        int bricks = WallEntries.bricks(state);
        int savings = WallEntries.savings(state);
        if (SavingsBound.isDue(best, used, bricks - savings + WallEntries.drift(state))) {
            chunk[entry] = WallEntries.state(
                    WallEntries.edge(state), used, bricks, Math.min(savings, bound.of(wall, true)), 0);
            budget.spend(bound.work);
        }
    }

    private void expand(long state) {
        int edge = WallEntries.edge(state);
        int used = WallEntries.used(state);
        int left = best.marbles() - used;
        if (left <= 0 || !isPromising(state)) {
            return;
        }
        long candidates = encoding.allColumns() & ~WallEntries.leftOf(edge, chunk, entry);
        long moves = encoding.columnsWithMove(wall, left, true, candidates);
        WallEntries.noteIdle(chunk, entry, candidates & ~moves);
        for (; moves != 0; moves &= moves - 1) {
            int column = Long.numberOfTrailingZeros(moves);
            int standing = WallEntries.bricks(state) - blast.move(wall, column, true);
            int cost = blast.marbles;
            long reached = blast.reachedColumns();
            budget.spend(blast.work);
            WallEntries.noteReach(chunk, entry, column, reached);
            if (reached >>> edge != 0) {
                if (best.isBeatenBy(used + cost, standing)) {
                    best.offer(lineThrough(column, cost, 0), used + cost, standing, budget);
                }
                if (left - cost > 1) {
                    file(column, cost, standing, reached);
                } else if (left - cost == 1) {
                    dropLastMarble(column, cost, standing, reached);
                }
            }
        }
    }

    /** Plays the move just fired on the wall itself, tries each drop after it, and takes it back. */
    private void dropLastMarble(int columnBefore, int costBefore, int bricks, long reached) {
        long words = encoding.wordsOf(reached);
        for (long rest = words; rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            encoding.settleWord(wall, word, blast.destroyed[word], wall);
        }
        int used = WallEntries.used(chunk[entry]) + costBefore + 1;
        long candidates =
                encoding.allColumns() & ~WallEntries.leftOf(Long.numberOfTrailingZeros(reached), chunk, entry);
        for (long rest = encoding.columnsWithMove(wall, 1, true, candidates); rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            int standing = bricks - blast.move(wall, column, true);
            budget.spend(blast.work);
            if (best.isBeatenBy(used, standing)) {
                int[] line = lineThrough(columnBefore, costBefore, 1);
                line[used - 1] = column;
                best.offer(line, used, standing, budget);
            }
        }
        entries.readWords(chunk, entry, words, wall);
        budget.spend(6 + 2L * Long.bitCount(words));
    }

    /** Files the wall that the move just fired leaves. */
    private void file(int column, int cost, int standing, long reached) {
        long words = encoding.wordsOf(reached);
        long key = chunk[entry - 1];
        int bombsGone = 0;
        for (long rest = words; rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            long before = WallEncoding.bombs(wall, word);
            encoding.settleWord(wall, word, blast.destroyed[word], changed);
            key += WallKey.hashOfBombs(WallEncoding.bombs(changed, word), word) - WallKey.hashOfBombs(before, word);
            bombsGone += Long.bitCount(before & blast.destroyed[word]);
        }
        int edge = Long.numberOfTrailingZeros(reached);
        long state = chunk[entry];
        int used = WallEntries.used(state) + cost;
        int saved = WallEntries.bricks(state) - standing - cost;
        long[] target = writer.file(levelAfter(bombsGone), key, chunk, entry);
        int child = (int) target[0] - entries.longs;
        target[child] = WallEntries.state(
                edge,
                used,
                standing,
                Math.max(0, WallEntries.savings(state) - saved),
                WallEntries.drift(state) + SavingsBound.driftOfMove(saved));
        WallEntries.forgetFrom(edge, target, child);
        entries.writeWords(changed, words, target, child);
        entries.addMove(target, child, column, used);
        budget.spend(8 + 2L * Long.bitCount(words) + entries.longs / 8);
    }

    private int[] lineThrough(int column, int cost, int spare) {
        int used = WallEntries.used(chunk[entry]);
        int[] line = entries.drops(chunk, entry, used + cost + spare);
        Arrays.fill(line, used, used + cost, column);
        return line;
    }
}
