package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The search of one wall for one {@link BestLine}: which of the searches runs, and when. */
final class WallSearch {
    /** With fewer marbles, a depth-first search seldom has to search a wall twice. */
    static final int MARBLES_WORTH_LAYERS = 8;

    private static final long WORK_OF_PROBE = 80_000;

    /** What {@link #leastMarbles} may spend once the solve's own budget has run out. */
    private static final long WORK_OF_LOWER_BOUND = 1_000_000;

    private static final long BYTES_OF_LOWER_BOUND = 1 << 20;
    private static final long AMPLE_MS = 60_000;

    final WallEncoding encoding;
    final int bricks;
    final BestLine best;
    private final long[] start;
    private final Blast blast;

    /** {@code goal} is told the wall's bricks. */
    WallSearch(Wall wall, IntFunction<BestLine> goal) {
        this(new WallEncoding(wall.width(), wall.height()), encoding -> encoding.pack(wall), goal);
    }

    private WallSearch(WallEncoding encoding, Function<WallEncoding, long[]> wall, IntFunction<BestLine> goal) {
        this.encoding = encoding;
        start = wall.apply(encoding);
        bricks = encoding.countBricks(start);
        blast = new Blast(encoding);
        best = goal.apply(bricks);
    }

    boolean hasBrickIn(int column) {
        return encoding.topBrick(start, column) >= 0;
    }

    /** The search of the wall that a first drop leaves. */
    WallSearch after(int column, IntFunction<BestLine> goal) {
        long[] left = encoding.newWall();
        blast.drop(start, column);
        encoding.settle(start, blast.destroyed, left);
        return new WallSearch(encoding, same -> left, goal);
    }

    /** Searches until the best line is proven, or else returns the limit that came first. */
    @Nullable
    LimitReachedException improve(Budget budget) {
        budget.progress().noteBest(best.score());
        try {
            prove(new TranspositionTable(encoding), MARBLES_WORTH_LAYERS, budget);
            return null;
        } catch (LimitReachedException limit) {
            return limit;
        }
    }

    /** Searches until the best line is proven. No wall already in the table may lead to a better line. */
    void prove(TranspositionTable seen, int marblesWorthLayers, Budget budget) {
        Heuristics heuristics = new Heuristics(encoding, start, best, budget);
        boolean isProven = best.isOpen()
                && best.marbles() >= marblesWorthLayers
                && (provesByProbe(heuristics, budget)
                        || new LayeredSearch(encoding, start, best, heuristics).run(budget));
        if (!isProven && best.isOpen()) {
            DepthFirstSearch.run(encoding, start, best, seen, heuristics, budget);
        }
    }

    /**
     * A short depth-first search finishes a wall that is easily cleared. When marbles are minimised, it also brings the
     * best line near the optimum.
     */
    private boolean provesByProbe(Heuristics heuristics, Budget budget) {
        return (best.savesMarbles() || marblesBySavings(0) <= best.marbles())
                && budget.scoped(
                        () -> DepthFirstSearch.tryFor(WORK_OF_PROBE, encoding, start, best, heuristics, budget));
    }

    /** Offers these drops, and every prefix of them, to the best line. Drops that would hit nothing are skipped. */
    void tryDrops(List<Integer> drops, Budget budget) {
        long[] wall = start.clone();
        int[] line = new int[drops.size()];
        int standing = bricks;
        int used = 0;
        for (int column : drops) {
            if (used < best.marbles() && encoding.topBrick(wall, column) >= 0) {
                standing -= blast.drop(wall, column);
                encoding.settle(wall, blast.destroyed, wall);
                line[used++] = column;
                best.offer(line, used, standing, budget);
                budget.spend(blast.work + 2L * encoding.words);
            }
        }
    }

    BestLine.Played play() {
        return best.play(encoding, blast, start);
    }

    /**
     * A lower bound on the marbles that leave at most so many bricks. Counting what the bombs can save serves where
     * they are few. Iterative deepening then raises that for as long as a small budget of its own lasts, so it serves
     * after a limit too.
     */
    int leastMarbles(int leave) {
        Budget budget = Budget.of(AMPLE_MS, BYTES_OF_LOWER_BOUND);
        int least = marblesBySavings(leave);
        while (least < best.score() && refutes(least, leave, budget)) {
            least++;
        }
        return least;
    }

    private boolean refutes(int marbles, int leave, Budget budget) {
        BestLine enough = BestLine.forAtMost(marbles, leave);
        Heuristics heuristics = new Heuristics(encoding, start, enough, budget);
        long work = WORK_OF_LOWER_BOUND - budget.work();
        return work > 0
                && budget.scopedOr(
                        false, () -> DepthFirstSearch.tryFor(work, encoding, start, enough, heuristics, budget))
                && enough.marbles() == marbles;
    }

    private int marblesBySavings(int leave) {
        return Math.max(1, bricks - leave - new SavingsBound(encoding, start).of(start, encoding.isSettled(start)));
    }
}
