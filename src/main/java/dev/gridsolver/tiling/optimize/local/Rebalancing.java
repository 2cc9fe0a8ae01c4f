package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.exactcover.AlgorithmX;
import dev.gridsolver.tiling.optimize.exactcover.Backtracking;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Portfolio;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openqa.selenium.interactions.PointerInput.Kind;

/**
 * Relax and repair, for many copies of a few shapes. It tiles the room with no regard to the numbers. Then it tiles one {@link Window}
 * after another anew, so that no piece's number moves further from its limits.
 */
public final class Rebalancing implements Method {
    public static final Kind KIND =
            new Kind("rebalancing", room -> Power.somethingIf(suits(room)), false, Rebalancing::new);

    private static final int CELLS_PER_KIND = 50;
    private static final int FEWEST_PIECES = 4;
    private static final int MOST_PIECES = 16;

    /** A window gets this many times the work of writing it out. */
    private static final int EFFORT = 10;

    private final Room room;
    private final SplittableRandom random;
    private final Room relaxed;
    private final Portfolio portfolio;
    private final Arrangement board;
    private final Window window;

    private Rebalancing(Room room, SplittableRandom random, Budget budget) {
        this.room = room;
        this.random = random;
        Puzzle puzzle = room.puzzle();
        List<Piece> unlimited = puzzle.pieces().stream()
                .map(piece -> piece.used(0, piece.max() == 0 ? 0 : Piece.UNLIMITED))
                .toList();
        relaxed = new Room(puzzle.with(unlimited, puzzle.objective(), budget), room.cells(), budget);
        portfolio = new Portfolio(
                relaxed, List.of(Rectangles.KIND, LocalRepair.KIND, Backtracking.WITH_RESTARTS), random, 1, budget);
        board = new Arrangement(puzzle, budget);
        window = new Window(board, budget);
    }

    private static boolean suits(Room room) {
        Puzzle puzzle = room.puzzle();
        return puzzle.objective().isAnyTiling()
                && !puzzle.roomsAreIndependent()
                && room.cells() >= CELLS_PER_KIND * puzzle.pieces().size();
    }

    @Override
    public boolean resume(Turn turn) {
        while (!turn.isOver()) {
            if (board.freeCells() == 0 && copiesAmiss() == 0) {
                room.offer(board);
                return false;
            } else if (board.freeCells() == 0) {
                int before = copiesAmiss();
                turn.budget().scoped(() -> retileWindow(turn));
                if (copiesAmiss() < before) {
                    room.noteCovered(room.cells() - copiesAmiss());
                }
            } else if (portfolio.isWorthGoingOn()) {
                portfolio.playRound(turn.budget());
            } else if (!relaxed.layBestOn(board)) {
                if (relaxed.isSettled()) {
                    room.refute(room.target());
                }
                return false;
            }
        }

        return true;
    }

    private int copiesAmiss() {
        return IntStream.range(0, room.puzzle().pieces().size())
                .map(piece -> board.owed(piece) + Math.max(0, -board.spare(piece)))
                .sum();
    }

    private boolean retileWindow(Turn turn) {
        Budget budget = turn.budget();
        List<Piece> pieces = room.puzzle().pieces();
        int[] before = IntStream.range(0, pieces.size()).map(board::uses).toArray();
        window.openAt(random.nextInt(room.cells()));
        window.growTo(room.cells() / board.pieceCount() * random.nextInt(FEWEST_PIECES, MOST_PIECES), budget);
        window.lift(cell -> true, budget);
        int[] cells = window.freedCells();
        List<Piece> limits = new ArrayList<>();
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            limits.add(piece.used(Math.min(piece.min(), before[index]), Math.max(piece.max(), before[index]))
                    .after(board.uses(index)));
        }
        Puzzle part = room.puzzle().part(cells, limits, room.puzzle().objective(), budget);
        ExactCover cover = ExactCover.of(part, part.region().cells(), budget);
        AlgorithmX search = new AlgorithmX(cover, AlgorithmX.Order.RANDOM, true, random, budget);
        boolean found =
                search.search(turn.forStep(EFFORT * ExactCover.workFor(part, budget))) == AlgorithmX.Outcome.FOUND;
        if (found) {
            Arrangement tiling = new Arrangement(part, budget);
            cover.lay(search.solution(), tiling);
            board.adopt(tiling);
        } else {
            window.restore();
        }
        return found;
    }
}
