package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.exactcover.AlgorithmX;
import dev.gridsolver.tiling.optimize.local.Window;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Relax and repair, for many copies of a few shapes. It first tiles the component without the multiplicities. Then it
 * retiles one {@link Window} after another, never letting a piece's number of copies move further from its limits.
 */
public final class Rebalancing implements Subsolver {
    public static final Kind KIND =
            new Kind("rebalancing", component -> Power.somethingIf(suits(component)), false, Rebalancing::new);

    private static final int CELLS_PER_KIND = 50;
    private static final int FEWEST_PIECES = 4;
    private static final int MOST_PIECES = 16;

    /** A window gets this many times the work of writing it out. */
    private static final int EFFORT = 10;

    private final Component component;
    private final SplittableRandom random;
    private final FeasibilityQuestion relaxed;
    private final Arrangement board;
    private final Window window;

    private Rebalancing(Component component, SplittableRandom random, Budget budget) {
        this.component = component;
        this.random = random;
        Model model = component.model();
        List<PieceType> unlimited = model.pieces().stream()
                .map(piece -> piece.used(0, piece.max() == 0 ? 0 : Piece.UNLIMITED))
                .toList();
        relaxed = new FeasibilityQuestion(model, unlimited, 0, random, budget);
        board = new Arrangement(model, budget);
        window = new Window(board, budget);
    }

    private static boolean suits(Component component) {
        Model model = component.model();
        return model.isPlainExactCover()
                && !model.componentsAreIndependent()
                && Window.isSmallOn(model)
                && component.cells() >= CELLS_PER_KIND * model.pieces().size();
    }

    @Override
    public boolean resume(Turn turn) {
        while (!turn.isOver()) {
            if (board.freeCells() == 0 && copiesAmiss() == 0) {
                component.bounds().offer(board);
                return false;
            } else if (board.freeCells() == 0) {
                int before = copiesAmiss();
                turn.budget().scoped(() -> retileWindow(turn));
                if (copiesAmiss() < before) {
                    component.bounds().noteCovered(component.cells() - copiesAmiss());
                }
            } else if (relaxed.advance(turn.budget()) && !relaxed.laySolutionOn(board)) {
                component.bounds().refute(component.bounds().target());
                return false;
            }
        }

        return true;
    }

    private int copiesAmiss() {
        return IntStream.range(0, component.model().pieces().size())
                .map(piece -> board.owed(piece) + Math.max(0, -board.spare(piece)))
                .sum();
    }

    private boolean retileWindow(Turn turn) {
        Budget budget = turn.budget();
        List<PieceType> pieces = component.model().pieces();
        int[] before = IntStream.range(0, pieces.size()).map(board::uses).toArray();
        window.openAt(random.nextInt(component.cells()));
        window.growTo(component.cells() / board.pieceCount() * random.nextInt(FEWEST_PIECES, MOST_PIECES), budget);
        window.lift(cell -> true, budget);
        int[] cells = window.freedCells();
        List<PieceType> limits = new ArrayList<>();
        for (int index = 0; index < pieces.size(); index++) {
            PieceType piece = pieces.get(index);
            limits.add(piece.used(Math.min(piece.min(), before[index]), Math.max(piece.max(), before[index]))
                    .after(board.uses(index)));
        }
        Model part = component.model().part(cells, limits, budget);
        ExactCover matrix = ExactCover.of(part, part.region().cells(), budget);
        AlgorithmX search = new AlgorithmX(matrix, AlgorithmX.Order.RANDOM, random, budget);
        boolean found =
                search.search(turn.forStep(EFFORT * ExactCover.workFor(part, budget))) == AlgorithmX.Outcome.FOUND;
        if (found) {
            Arrangement tiling = new Arrangement(part, budget);
            matrix.lay(search.solution(), tiling);
            board.adopt(tiling);
        } else {
            window.restore();
        }
        return found;
    }
}
