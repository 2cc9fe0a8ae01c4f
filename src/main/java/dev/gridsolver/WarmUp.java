package dev.gridsolver;

import dev.gridsolver.bricks.BrickSolver;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.search.Budget;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.TilingSolver;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Solves made-up puzzles, one for each of the main methods in turn, before the service opens its port. A fresh JVM runs the solvers
 * several times slower until it has compiled them, and callers would meet that after every deployment.
 */
@Component
final class WarmUp implements SmartInitializingSingleton {

    private static final int LONGEST_SOLVE_MS = 400;

    private final SolveRunner runner;
    private final int timeMs;
    private final Random random = new Random(1);

    WarmUp(SolveRunner runner, @Value("${gridsolver.warm-up-ms:6000}") int timeMs) {
        this.runner = runner;
        this.timeMs = timeMs;
    }

    @Override
    public void afterSingletonsInstantiated() {
        List<Piece> tetrominoes = pieces("tetrominoes", 0, Piece.UNLIMITED);
        List<Piece> pentominoes = pieces("pentominoes", 1, 1);
        List<Function<Budget, ?>> puzzles = List.of(
                budget -> TilingSolver.count(board(19, 19, 4), Catalogue.L_TROMINO, budget),
                budget -> TilingSolver.count(board(11, 240, 0), Catalogue.L_TROMINO, budget),
                budget -> TilingSolver.count(board(9, 9, 1), tetrominoes, budget),
                budget -> TilingSolver.count(board(5, 13, 5), pentominoes, budget),
                budget -> TilingSolver.find(board(15, 15, 3), Catalogue.L_TROMINO, budget),
                budget -> BrickSolver.solve(wall(12, 15, 2), 20, budget),
                budget -> BrickSolver.solve(wall(20, 18, 4), 14, budget));
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeMs);
        for (int turn = 0; end - System.nanoTime() > 0; turn++) {
            runner.rehearse(LONGEST_SOLVE_MS, puzzles.get(turn % puzzles.size()));
        }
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
