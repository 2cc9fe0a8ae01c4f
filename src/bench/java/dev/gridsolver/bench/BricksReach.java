package dev.gridsolver.bench;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** How many of twenty 12x15 walls are proven within the default limits, for a number of marbles and for par. */
final class BricksReach {

    private static final int WALLS = 20;

    private final Supplier<Budget> defaultBudget;
    private final Table table =
            new Table("walls", "marbles", "proven of " + WALLS, "median time", "longest time", "peak memory");

    private BricksReach(Supplier<Budget> defaultBudget) {
        this.defaultBudget = defaultBudget;
    }

    static void print(Supplier<Budget> defaultBudget) {
        BricksReach reach = new BricksReach(defaultBudget);
        for (WallFamily family : WallFamily.values()) {
            for (int marbles : family == WallFamily.TWOS ? List.of(32, 48, 64) : List.of(16, 24, 32, 48)) {
                reach.row(
                        family,
                        marbles,
                        (wall, budget) ->
                                BrickSolver.solve(wall, marbles, budget).optimal());
            }
            reach.row(
                    family,
                    "par",
                    (wall, budget) -> BrickSolver.clear(wall, 0, budget).optimal());
        }
    }

    private void row(WallFamily family, Object marbles, BiPredicate<Wall, Budget> proves) {
        long peakBytes = 0;
        List<Long> times = new ArrayList<>();
        int proven = 0;
        for (int[][] grid : family.judgeSizeWalls(WALLS)) {
            Budget budget = defaultBudget.get();
            proven += proves.test(Wall.of(grid), budget) ? 1 : 0;
            times.add(budget.elapsedMs());
            peakBytes = Math.max(peakBytes, budget.peakBytes());
        }
        Collections.sort(times);
        table.row(
                family.name().toLowerCase(Locale.ROOT),
                marbles,
                proven,
                times.get(WALLS / 2) + " ms",
                times.get(WALLS - 1) + " ms",
                Table.mebibytes(peakBytes));
    }
}
