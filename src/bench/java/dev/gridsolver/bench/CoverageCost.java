package dev.gridsolver.bench;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.Touching;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code coverage} costs, as a multiple of {@code count} on the same puzzle. */
final class CoverageCost {
    private static final int RUNS = 3;

    private CoverageCost() {}

    static void print(long seed, Supplier<Budget> budget) {
        Random random = new Random(seed);
        Table table = new Table("puzzle", "count, ms", "coverage, ms", "multiple");
        double[] multiples = {
            row(
                    table,
                    "five ships on 10x10",
                    sea(random, 10, 0, "I5=1 I4=1 I3=2 domino=1", Touching.ANY),
                    null,
                    budget),
            row(
                    table,
                    "the same after 12 misses",
                    sea(random, 10, 12, "I5=1 I4=1 I3=2 domino=1", Touching.ANY),
                    null,
                    budget),
            row(
                    table,
                    "the same, touching at corners only",
                    sea(random, 10, 12, "I5=1 I4=1 I3=2 domino=1", Touching.CORNERS),
                    null,
                    budget),
            row(
                    table,
                    "ten ships that do not touch, after 10 misses",
                    sea(random, 10, 10, "I4=1 I3=2 domino=3 monomino=4", Touching.NONE),
                    null,
                    budget),
            row(
                    table,
                    "any number of `T4` and `L3` on 11x11 less 6",
                    sea(random, 11, 6, "T4 L3", Touching.ANY),
                    null,
                    budget),
            row(
                    table,
                    "any number of dominoes on 16x16 less 8",
                    sea(random, 16, 8, "domino", Touching.ANY),
                    null,
                    budget),
            row(
                    table,
                    "`T4` among the tetrominoes on 9x9 less 1",
                    Puzzles.puzzle(Puzzles.withHoles(random, 9, 9, 1), Puzzles.pieces("tetrominoes")),
                    "T4",
                    budget),
            row(
                    table,
                    "`X5` among the twelve pentominoes on 8x8 less 4",
                    Puzzles.puzzle(Puzzles.withHoles(random, 8, 8, 4), Puzzles.pieces("pentominoes=1")),
                    "X5",
                    budget)
        };
        table.row(
                "geometric mean",
                "",
                "",
                Table.threeDigits(Math.exp(
                        Arrays.stream(multiples).map(Math::log).average().orElseThrow())));
    }

    private static Puzzle sea(Random random, int side, int misses, String names, Touching touching) {
        List<String> rows = Puzzles.withHoles(random, side, side, misses).stream()
                .map(row -> row.replace(Board.OPEN, Board.OPTIONAL))
                .toList();
        return new Puzzle(new Board(rows), Puzzles.pieces(names), List.of(), touching);
    }

    private static double row(
            Table table, String title, Puzzle puzzle, @Nullable String piece, Supplier<Budget> budget) {
        double count = quickest(() -> TilingSolver.USUAL.count(puzzle, budget.get()));
        double coverage = quickest(() -> TilingSolver.USUAL.coverage(puzzle, piece, budget.get()));
        table.row(title, Table.threeDigits(count), Table.threeDigits(coverage), Table.threeDigits(coverage / count));
        return coverage / count;
    }

    private static double quickest(Runnable question) {
        return IntStream.range(0, RUNS)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    question.run();
                    return (System.nanoTime() - start) / 1e6;
                })
                .min()
                .orElseThrow();
    }
}
