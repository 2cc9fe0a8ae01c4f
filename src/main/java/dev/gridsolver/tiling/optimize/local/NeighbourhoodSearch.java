package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.List;
import java.util.SplittableRandom;
import org.openqa.selenium.interactions.PointerInput.Kind;

/**
 * Large neighbourhood search: it improves the best arrangement by solving {@link Window}s of it anew, each as a little room. An
 * arrangement that is only as good is taken too. That moves the gaps about, until enough of them meet in one window to take another
 * piece. Windows that gain nothing lead to larger ones, with more work each.
 */
public final class NeighbourhoodSearch implements Method {
    public static final Kind KIND = new Kind(
            "large neighbourhood search",
            room -> Power.somethingIf(
                    !room.puzzle().objective().isAnyTiling() && room.cells() >= 2 * LocalRepair.LARGE_ROOM),
            false,
            NeighbourhoodSearch::new);

    private static final int FEWEST_PIECES = 24;

    /** A window gets this many times the work of writing it out, at first. */
    private static final int FIRST_EFFORT = 50;

    /** The effort grows by a factor of e each time that windows over so many cells, for each of the room's, have gained nothing. */
    private static final double CELLS_PER_GROWTH = 10;

    /** A window is a strip, so many times as long as it is broad, since a beam's cost follows the breadth alone. */
    private static final int SLENDERNESS = 8;

    private final Room room;
    private final SplittableRandom random;
    private final Arrangement board;
    private final Window window;
    private double effort = 1;

    private NeighbourhoodSearch(Room room, SplittableRandom random, Budget budget) {
        this.room = room;
        this.random = random;
        board = new Arrangement(room.puzzle(), budget);
        window = new Window(board, budget);
    }

    @Override
    public boolean resume(Turn turn) {
        if (!board.isComplete() || room.bestTotal() > board.worth()) {
            room.layBestOn(board);
        }
        try {
            while (board.isComplete() && board.worth() < room.bound() && !turn.isOver()) {
                long before = board.worth();
                int[] cells = liftWindow(turn.budget());
                if (!turn.budget().scoped(() -> solve(cells, before - board.worth(), turn))) {
                    window.restore();
                }
                effort *= board.worth() > before ? 1 : 1 + cells.length / CELLS_PER_GROWTH / room.cells();
            }
        } finally {
            room.offer(board);
        }
        return true;
    }

    /** Round a gap, if a few draws find one. */
    private int[] liftWindow(Budget budget) {
        int spot = random.nextInt(room.cells());
        for (int draws = 0; board.freeCells() > 0 && !board.isFree(spot) && draws < room.cells(); draws++) {
            spot = random.nextInt(room.cells());
            budget.spend(1);
        }
        double pieces = FEWEST_PIECES * Math.pow(effort, 0.25) * (1 + random.nextDouble());
        double cells = pieces * (board.coveredCells() + window.largestPiece()) / (board.pieceCount() + 1);
        int breadth = (int) Math.ceil(Math.sqrt(Math.min(room.cells() / 2.0, cells) / SLENDERNESS));
        boolean upright = random.nextBoolean();
        window.openAround(spot, breadth * (upright ? SLENDERNESS : 1), breadth * (upright ? 1 : SLENDERNESS), budget);
        window.lift(cell -> true, budget);
        return window.freedCells();
    }

    private boolean solve(int[] cells, long total, Turn turn) {
        Budget budget = turn.budget();
        Puzzle whole = board.puzzle();
        List<Piece> left = Puzzle.withoutIdleLimits(board.piecesLeftWithout(), cells.length);
        Room part = new Room(whole.part(cells, left, whole.objective(), budget), cells.length, budget);
        part.require(total);
        long work = (long) (FIRST_EFFORT * effort * part.coverWork(budget));
        if (!part.totals().followArea()) {
            LinearRelaxation.KIND.starter().start(part, random, budget).resume(turn.forStep(part, work / 2));
        }
        BeamSweep.FORWARD.starter().start(part, random, budget).resume(turn.forStep(part, work));
        return part.layBestOn(board);
    }
}
