package dev.gridsolver.bench;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.WallFamily;
import dev.gridsolver.budget.Budget;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What {@code moves} costs against one {@code solve} of the same wall, and against a solve for each column's wall, on one thread. */
final class MovesCost {
    private static final int WALLS = 10;

    private MovesCost() {}

    static void print(long bytes) {
        Table table =
                new Table("walls", "marbles", "`solve`, ms", "`moves`, in solves", "each column by itself, in solves");
        // Many short runs, since the JIT compiles by the number of calls.
        for (int run = 0; run < 200; run++) {
            measure(WallFamily.MIXED, 4, bytes);
        }
        measure(WallFamily.MIXED, 12, bytes);
        for (WallFamily family : List.of(WallFamily.CALM, WallFamily.MIXED)) {
            for (int marbles : List.of(4, 7, 12, 16)) {
                long[] nanos = measure(family, marbles, bytes);
                table.row(
                        family.name().toLowerCase(Locale.ROOT),
                        marbles,
                        Table.threeDigits(nanos[0] / 1e6 / WALLS),
                        Table.threeDigits((double) nanos[1] / nanos[0]),
                        Table.threeDigits((double) nanos[2] / nanos[0]));
            }
        }
    }

    /** The least of three runs of each, summed over the walls. */
    private static long[] measure(WallFamily family, int marbles, long bytes) {
        long[] nanos = new long[3];
        for (int[][] grid : family.judgeSizeWalls(WALLS)) {
            Wall wall = Wall.of(grid);
            nanos[0] += time(() -> BrickSolver.solve(wall, marbles, Budget.of(600_000, bytes)));
            nanos[1] += time(() -> BrickSolver.moves(wall, marbles, Budget.of(600_000, bytes)));
            nanos[2] += time(() -> IntStream.range(0, wall.width())
                    .forEach(column ->
                            BrickSolver.solve(wall.drop(column).after(), marbles - 1, Budget.of(600_000, bytes))));
        }
        return nanos;
    }

    private static long time(Runnable solve) {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 3; run++) {
            long start = System.nanoTime();
            solve.run();
            least = Math.min(least, System.nanoTime() - start);
        }
        return least;
    }
}
