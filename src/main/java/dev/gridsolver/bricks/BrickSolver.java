package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import java.util.List;

/** Finds the best drops for a wall. Thread-safe: each call has its own search. */
public final class BrickSolver {

    private BrickSolver() {}

    /**
     * The fewest bricks that these marbles can leave or, if the budget runs out first, the best line found, marked as
     * such.
     *
     * @throws IllegalArgumentException if {@code marbles} is negative
     */
    public static Solution solve(Wall wall, int marbles, Budget budget) {
        requireAtLeast(0, "marbles", marbles);
        WallSearch search = new WallSearch(wall, bricks -> BestLine.forFewestBricks(bricks, marbles));
        LimitReachedException limit = search.improve(budget);
        BestLine.Played line = search.play();
        int remaining = line.remainingBricks();
        return DropsCheck.checked(
                wall, marbles, new Solution(search.bricks, remaining, line.drops(), remaining == 0 ? null : limit));
    }

    /**
     * For each column that holds a brick, from left to right: the proven best line whose first marble goes there.
     *
     * @throws IllegalArgumentException if there is no marble
     * @throws LimitReachedException if the budget runs out first
     */
    public static List<Solution> moves(Wall wall, int marbles, Budget budget) {
        requireAtLeast(1, "marbles", marbles);
        return FirstDrops.solve(wall, marbles, budget).stream()
                .map(line -> DropsCheck.checked(wall, marbles, line))
                .toList();
    }

    /**
     * The fewest marbles that leave at most {@code leave} bricks or, if the budget runs out first, the shortest line
     * found, marked as such.
     *
     * @throws IllegalArgumentException if {@code leave} is negative
     */
    public static Clearing clear(Wall wall, int leave, Budget budget) {
        requireAtLeast(0, "leave", leave);
        WallSearch search = new WallSearch(wall, bricks -> BestLine.forFewestMarbles(bricks, leave));
        LimitReachedException limit = search.improve(budget);
        BestLine.Played line = search.play();
        int marbles = line.drops().size();
        int lowerBound = limit == null ? marbles : search.leastMarbles(leave);
        return DropsCheck.checked(
                wall,
                leave,
                new Clearing(
                        search.bricks,
                        line.remainingBricks(),
                        line.drops(),
                        lowerBound,
                        lowerBound == marbles ? null : limit));
    }

    private static void requireAtLeast(int least, String name, int value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be at least " + least);
        }
    }
}
