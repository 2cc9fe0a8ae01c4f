package dev.gridsolver.bench;

import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static dev.gridsolver.tiling.Puzzles.withHoles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzles;
import dev.gridsolver.tiling.count.Counting;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.optimize.Engine;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Switches each specialised tilings method off in turn, and times seeded puzzles of the kind that it is for. */
final class MethodsWorth {
    private static final int PUZZLES = 6;
    private static final int LIMIT_MS = 2000;

    /** A question about a puzzle that is drawn at random. */
    private interface Question {
        void ask(Engine engine, Random random, Budget budget);
    }

    private final Supplier<Budget> defaultBudget;
    private final Table table =
            new Table("method", "puzzles", "answered of " + PUZZLES, "without it", "time without it");

    private MethodsWorth(Supplier<Budget> defaultBudget) {
        this.defaultBudget = defaultBudget;
    }

    static void print(Supplier<Budget> defaultBudget) {
        MethodsWorth worth = new MethodsWorth(defaultBudget);
        worth.portfolio();
        worth.ladder();
        worth.heuristics();
    }

    private void portfolio() {
        row("matching", "pack dominoes, 60x60 less 120", pack(random -> withHoles(random, 60, 60, 120), "domino"));
        row(
                "corner search",
                "find, jigsaws of 20 parts on 40x40",
                (engine, random, budget) -> solve(
                        engine, open(40, 40), Puzzles.jigsaw(random, 40, 20), Objective.ANY_TILING, random, budget));
        row(
                "rectangles",
                "find `Y5`, open boards",
                find(random -> open(10 * random.nextInt(4, 9), 5 * random.nextInt(8, 16)), "Y5"));
        row(
                "local repair",
                "find tetrominoes, thrown on 100x100",
                find(random -> Puzzles.planted(random, 100, pieces("tetrominoes")), "tetrominoes"));
        row(
                "rebalancing",
                "find 200 each of `V5` and `L5`",
                find(random -> random.nextBoolean() ? open(40, 50) : open(25, 80), "V5=200 L5=200"));
        row(
                "backtracking",
                "find 12 pentominoes, 8x8 less 4",
                find(random -> withHoles(random, 8, 8, 4), "pentominoes=1"));
        row(
                "objective probing",
                "pack pentominoes, 100x100 less 3",
                pack(random -> withHoles(random, 100, 100, 3), "pentominoes"));
        row("linear relaxation", "pack `O4`, 30x30 less 45", pack(random -> withHoles(random, 30, 30, 45), "O4"));
        row("beam search", "find `Y5`, 10 rows", find(random -> open(10, random.nextInt(17, 24)), "Y5"));
        row("beam search backward", "pack `V5`, 11x24 less 8", pack(random -> withHoles(random, 11, 24, 8), "V5"));
    }

    /** These two prove nothing, so they are judged by the cells left empty at half the limit, in all the puzzles together. */
    private void heuristics() {
        Table empty = new Table("method", "puzzles", "cells left empty", "without it");
        emptyCells(empty, "diving", 30, 40, "O4 I4");
        emptyCells(empty, "large neighbourhood search", 80, 400, "L4");
    }

    private void emptyCells(Table empty, String method, int side, int holes, String names) {
        long[] cells = Stream.of(Engine.USUAL, without(method))
                .mapToLong(engine -> IntStream.range(0, PUZZLES)
                        .mapToLong(seed -> {
                            Budget budget = defaultBudget.get();
                            Board board = new Board(withHoles(new Random(seed), side, side, holes));
                            Presolve.Outcome presolved =
                                    engine.presolve(board, pieces(names), Objective.mostCells(pieces(names)), budget);
                            return budget.within(
                                            TimeUnit.MILLISECONDS.toNanos(LIMIT_MS / 2),
                                            () -> engine.solve(presolved, new SplittableRandom(seed), false, budget))
                                    .best()
                                    .freeCells();
                        })
                        .sum())
                .toArray();
        empty.row(method, "pack `" + names + "`, " + side + "x" + side + " less " + holes, cells[0], cells[1]);
    }

    /** Without every method whose name begins so. */
    private static Engine without(String method) {
        return new Engine(
                Engine.LINE_UP.stream()
                        .filter(kind -> !kind.name().startsWith(method))
                        .toList(),
                Engine.USUAL.ladder().stream()
                        .filter(rung -> !rung.name().equals(method))
                        .toList(),
                true,
                Engine.USUAL.threads());
    }

    private void ladder() {
        row("ONCE_EACH", "count 12 pentominoes, 7x9 less 3", count(7, 9, 3, "pentominoes=1"));
        row(
                "DETERMINANT",
                "count dominoes, 24 rows",
                (engine, random, budget) ->
                        Counting.count(engine, new Board(open(24, random.nextInt(24, 30))), pieces("domino"), budget));
        row("QUADRANTS", "count `L3`, 21x21 less 3", count(21, 21, 3, "L3"));
        row(
                "MEET_IN_THE_MIDDLE",
                "count `L3`, 15 rows",
                (engine, random, budget) ->
                        Counting.count(engine, new Board(open(15, random.nextInt(60, 90))), pieces("L3"), budget));
        row("BLOCK_SWEEP", "count trominoes, 11x14 less 1", count(11, 14, 1, "trominoes"));
        Question strip = (engine, random, budget) -> {
            Cover cover = new Cover(Puzzles.plan(open(6, 2 * random.nextInt(100, 150)), pieces("tetrominoes")));
            FrontierSweep.count(
                    cover,
                    engine == Engine.USUAL
                            ? BlockLayer.SWEEP
                            : new FrontierSweep.Method(BlockLayer.SWEEP.form(), FrontierSweep.LARGE, Integer.MAX_VALUE),
                    budget);
        };
        row("leap", "count tetrominoes, 6 rows", strip);
    }

    private static Question find(Function<Random, List<String>> board, String names) {
        return (engine, random, budget) ->
                solve(engine, board.apply(random), pieces(names), Objective.ANY_TILING, random, budget);
    }

    private static Question pack(Function<Random, List<String>> board, String names) {
        return (engine, random, budget) ->
                solve(engine, board.apply(random), pieces(names), Objective.mostCells(pieces(names)), random, budget);
    }

    private static Question count(int height, int width, int holes, String names) {
        return (engine, random, budget) ->
                Counting.count(engine, new Board(withHoles(random, height, width, holes)), pieces(names), budget);
    }

    private static void solve(
            Engine engine, List<String> rows, List<Piece> pieces, Objective objective, Random random, Budget budget) {
        Presolve.Outcome presolved = engine.presolve(new Board(rows), pieces, objective, budget);
        LimitReachedException limit = engine.solve(presolved, new SplittableRandom(random.nextLong()), false, budget)
                .stoppedBy();
        if (limit != null) {
            throw limit;
        }
    }

    /** The ratio is a geometric mean, in which a puzzle that is not answered counts as the limit. */
    private void row(String method, String puzzles, Question question) {
        Engine without = without(method);
        millis(question, Engine.USUAL, -1); // warms the JVM up
        double[] with = IntStream.range(0, PUZZLES)
                .mapToDouble(seed -> millis(question, Engine.USUAL, seed))
                .toArray();
        double[] lacking = IntStream.range(0, PUZZLES)
                .mapToDouble(seed -> millis(question, without, seed))
                .toArray();
        double logs = IntStream.range(0, PUZZLES)
                .mapToDouble(seed -> Math.log(lacking[seed] / with[seed]))
                .sum();
        table.row(
                method.toLowerCase(Locale.ROOT).replace('_', ' '),
                puzzles,
                Arrays.stream(with).filter(millis -> millis < LIMIT_MS).count(),
                Arrays.stream(lacking).filter(millis -> millis < LIMIT_MS).count(),
                Table.threeDigits(Math.exp(logs / PUZZLES)) + "x");
    }

    private double millis(Question question, Engine engine, int seed) {
        Budget budget = defaultBudget.get();
        long start = System.nanoTime();
        try {
            return budget.within(TimeUnit.MILLISECONDS.toNanos(LIMIT_MS), () -> {
                question.ask(engine, new Random(seed * 7919L), budget);
                return (System.nanoTime() - start) / 1e6;
            });
        } catch (LimitReachedException limit) {
            return LIMIT_MS;
        }
    }
}
