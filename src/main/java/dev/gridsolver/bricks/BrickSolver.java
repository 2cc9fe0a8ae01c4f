package dev.gridsolver.bricks;

import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;

/** Finds the drops that leave the fewest bricks. Thread-safe: each call has its own search. */
public final class BrickSolver {

    private BrickSolver() {}

    /** The proven optimum or, if the budget runs out first, the best line found, marked as such. */
    public static Solution solve(Wall wall, int marbles, Budget budget) {
        Layout layout = new Layout(wall.width(), wall.height());
        long[] start = layout.pack(wall);
        Blast blast = Blast.of(layout);
        BestLine best = new BestLine(layout, start, marbles, budget);
        try {
            Scout scout = new Scout(layout, blast, start, marbles, best, budget);
            new DepthFirstSearch(layout, blast, best, scout, budget, marbles).run(start);
            return best.play(blast, null);
        } catch (LimitReachedException limit) {
            return best.play(blast, limit);
        }
    }
}
