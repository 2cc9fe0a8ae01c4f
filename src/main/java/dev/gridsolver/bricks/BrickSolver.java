package dev.gridsolver.bricks;

import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import org.jspecify.annotations.Nullable;

/** Finds the best drops for a wall. Thread-safe: each call has its own search. */
public final class BrickSolver {

    /** With fewer, a depth-first search seldom has to search a wall twice. */
    private static final int MARBLES_WORTH_LAYERS = 8;

    private static final long WORK_OF_GLANCE = 80_000;

    private final WallEncoding encoding;
    private final long[] start;
    private final int bricks;
    private final Blast blast;

    private BrickSolver(Wall wall) {
        encoding = new WallEncoding(wall.width(), wall.height());
        start = encoding.pack(wall);
        bricks = encoding.countBricks(start);
        blast = Blast.of(encoding);
    }

    /**
     * The fewest bricks that these marbles can leave or, if the budget runs out first, the best line found, marked as
     * such.
     *
     * @throws IllegalArgumentException if {@code marbles} is negative
     */
    public static Solution solve(Wall wall, int marbles, Budget budget) {
        requireNotNegative("marbles", marbles);
        BrickSolver solver = new BrickSolver(wall);
        BestLine best = BestLine.forFewestBricks(solver.bricks, marbles);
        LimitReachedException limit = solver.improve(best, budget);
        BestLine.Played line = best.play(solver.encoding, solver.blast, solver.start);
        int remaining = line.remainingBricks();
        return new Solution(solver.bricks, remaining, line.drops(), remaining == 0 ? null : limit);
    }

    /**
     * The fewest marbles that leave at most {@code leave} bricks or, if the budget runs out first, the shortest line
     * found, marked as such.
     *
     * @throws IllegalArgumentException if {@code leave} is negative
     */
    public static Clearing clear(Wall wall, int leave, Budget budget) {
        requireNotNegative("leave", leave);
        BrickSolver solver = new BrickSolver(wall);
        BestLine best = BestLine.forFewestMarbles(solver.bricks, leave);
        LimitReachedException limit = solver.improve(best, budget);
        BestLine.Played line = best.play(solver.encoding, solver.blast, solver.start);
        int marbles = line.drops().size();
        int lowerBound = limit == null ? marbles : solver.leastMarbles(leave);
        return new Clearing(
                solver.bricks, line.remainingBricks(), line.drops(), lowerBound, lowerBound == marbles ? null : limit);
    }

    private static void requireNotNegative(String name, int value) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be at least 0");
        }
    }

    private int leastMarbles(int leave) {
        return Math.max(1, bricks - leave - new SavingsBound(encoding, start).of(start, encoding.isSettled(start)));
    }

    /** Searches until the best line is proven, or else returns the limit that came first. */
    private @Nullable LimitReachedException improve(BestLine best, Budget budget) {
        budget.reportBest(best.score());
        try {
            Scout scout = new Scout(encoding, start, best, budget);
            boolean proven = !best.isOpen() || provesByLayers(best, scout, budget);
            if (!proven && best.isOpen()) {
                DepthFirstSearch.run(encoding, start, best, scout, budget);
            }
            return null;
        } catch (LimitReachedException limit) {
            return limit;
        }
    }

    private boolean provesByLayers(BestLine best, Scout scout, Budget budget) {
        return best.marbles() >= MARBLES_WORTH_LAYERS
                && (provesAtAGlance(best, scout, budget)
                        || new LayeredSearch(encoding, start, best, scout).run(budget));
    }

    /** A short search in depth goes straight to the end of a wall that is easily cleared, and brings a par near its value. */
    private boolean provesAtAGlance(BestLine best, Scout scout, Budget budget) {
        return (best.savesMarbles() || leastMarbles(0) <= best.marbles())
                && budget.scoped(() -> DepthFirstSearch.tryFor(WORK_OF_GLANCE, encoding, start, best, scout, budget));
    }
}
