package dev.gridsolver;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Goal;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.TilingSolver;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.support.GenericApplicationContext;

/**
 * Solves made-up puzzles, one for each of the chief solving methods in turn, before the service opens its port; but only if
 * {@code gridsolver.warm-up-ms} gives it time. A fresh JVM runs the solvers slower until it has compiled them. The image's training run uses it to
 * put their profiles into the start-up cache.
 */
final class WarmUp implements ApplicationContextInitializer<GenericApplicationContext> {

    private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);
    private static final TilingSolver SOLVER = TilingSolver.USUAL;
    private static final int LONGEST_SOLVE_MS = 400;

    /** After so many the JIT has little of weight left to compile. */
    private static final int ROUNDS = 32;

    /** Most rounds are small and on one thread, which leaves a core to the JIT. */
    private static final int ROUNDS_PER_LARGE_ONE = 4;

    private final Random random = new Random(1);

    @Override
    public void initialize(GenericApplicationContext context) {
        int limitMs = Binder.get(context.getEnvironment())
                .bind("gridsolver.warm-up-ms", Integer.class)
                .orElse(0);
        if (limitMs <= 0) {
            return;
        }
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(limitMs);

        CompletableFuture<Void> done = CompletableFuture.runAsync(() -> run(end), WarmUp::startDaemon);
        context.registerBean("endOfWarmUp", SmartInitializingSingleton.class, () -> done::join);
    }

    /** A start-up that fails must not wait for it. */
    private static void startDaemon(Runnable task) {
        Thread thread = new Thread(task, "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private void run(long end) {
        long start = System.nanoTime();
        int solved = 0;
        for (int round = 0; round < ROUNDS; round++) {
            boolean large = round % ROUNDS_PER_LARGE_ONE == 1;
            for (Consumer<Budget> puzzle : puzzles(large)) {
                if (System.nanoTime() - end < 0) {
                    solved += solves(puzzle, large ? 2 : 1) ? 1 : 0;
                }
            }
        }
        LOG.info("Warmed up on {} puzzles in {} ms", solved, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
    }

    private static boolean solves(Consumer<Budget> puzzle, int threads) {
        try {
            puzzle.accept(Budget.of(LONGEST_SOLVE_MS, HeapPlan.ofThisJvm().slotBytes() / 2, threads));
            return true;
        } catch (LimitReachedException limit) {
            return false;
        }
    }

    private List<Consumer<Budget>> puzzles(boolean large) {
        List<Piece> tetrominoes = pieces("tetrominoes", 0, Piece.UNLIMITED);
        List<Piece> pentominoes = pieces("pentominoes", 1, 1);
        int side = large ? 19 : 16;
        return List.of(
                budget -> BrickSolver.solve(wall(12, 15, 2), large ? 26 : 20, budget),
                budget -> BrickSolver.solve(wall(20, 18, 4), large ? 16 : 14, budget),
                budget -> SOLVER.count(new Puzzle(board(side, side, 4), Catalogue.L_TROMINO), budget),
                budget -> SOLVER.count(new Puzzle(large ? board(10, 10, 4) : board(8, 8, 4), tetrominoes), budget),
                budget -> SOLVER.count(
                        new Puzzle(large ? board(12, 150, 0) : board(11, 30, 0), Catalogue.L_TROMINO), budget),
                budget -> SOLVER.count(new Puzzle(board(5, 13, 5), pentominoes), budget),
                budget -> SOLVER.find(new Puzzle(board(15, 15, 3), Catalogue.L_TROMINO), budget),
                budget -> SOLVER.find(new Puzzle(board(8, 8, 4), pentominoes), budget),
                budget -> SOLVER.optimize(
                        new Puzzle(large ? board(12, 12, 4) : board(9, 9, 3), pieces("S4", 0, Piece.UNLIMITED)),
                        Goal.MOST_VALUE,
                        budget));
    }

    private static List<Piece> pieces(String set, int min, int max) {
        return Catalogue.expand(set).stream()
                .map(name -> Piece.of(name, Catalogue.shape(name), true, true).used(min, max))
                .toList();
    }

    private Board board(int height, int width, int holes) {
        char[] cells = ".".repeat(height * width).toCharArray();
        random.ints(0, cells.length).distinct().limit(holes).forEach(hole -> cells[hole] = Board.BLOCKED);
        return new Board(IntStream.range(0, height)
                .mapToObj(row -> new String(cells, row * width, width))
                .toList());
    }

    /** A sixth of its bricks are bombs. */
    private Wall wall(int width, int height, int highestPower) {
        return Wall.of(Stream.generate(() -> random.ints(width, 0, 6)
                        .map(draw -> draw > 0 ? 1 : random.nextInt(2, highestPower + 1))
                        .toArray())
                .limit(height)
                .toArray(int[][]::new));
    }
}
