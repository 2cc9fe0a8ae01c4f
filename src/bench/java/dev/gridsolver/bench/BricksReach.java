package dev.gridsolver.bench;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** How many of twenty 12x15 walls are proven within the default limits. */
final class BricksReach {

    private static final int WALLS = 20;

    private BricksReach() {}

    static void print(Supplier<Budget> defaultBudget) {
        Table table = new Table("walls", "marbles", "proven of " + WALLS, "median time", "peak memory");
        for (WallFamily family : WallFamily.values()) {
            for (int marbles : new int[] {16, 24, 32, 48}) {
                long peakBytes = 0;
                List<Long> times = new ArrayList<>();
                int proven = 0;
                for (int[][] grid : family.judgeSizeWalls(WALLS)) {
                    Budget budget = defaultBudget.get();
                    proven += BrickSolver.solve(Wall.of(grid), marbles, budget).optimal() ? 1 : 0;
                    times.add(budget.elapsedMs());
                    peakBytes = Math.max(peakBytes, budget.peakBytes());
                }
                Collections.sort(times);
                table.row(
                        family.name().toLowerCase(Locale.ROOT),
                        marbles,
                        proven,
                        times.get(WALLS / 2) + " ms",
                        Table.mebibytes(peakBytes));
            }
        }
    }
}
