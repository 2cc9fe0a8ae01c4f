package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.exactcover.AlgorithmX;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Some cells round a spot, whose pieces are lifted so that the area can be solved anew. One object serves a board for
 * window after window.
 */
public final class Window {
    /** A refill gets so much work for each placement in the window, counting a large piece as one of this size. */
    private static final int WORK_PER_PLACEMENT = 20;

    private static final int LARGE_PIECE = 8;
    private static final int LEAST_PIECES_ON_BOARD = 20;
    private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    private static final int[][] SIDES_AND_CORNERS = {
        {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
    };

    private final Arrangement board;
    private final Region region;
    private final int[][] neighbours;
    private final int largestPiece;

    /** The cells that a breadth-first search has reached, and by cell the last search that did. */
    private final int[] queue;

    private final int[] reachedBy;
    private final int[] itemOfCell;
    private final List<Orientation> lifted = new ArrayList<>();
    private final List<Integer> liftedFrom = new ArrayList<>();
    private int searches;
    private int queued;
    private int size;

    public Window(Arrangement board, Budget budget) {
        this.board = board;
        region = board.model().region();

        neighbours = board.model()
                        .usablePieces()
                        .allMatch(piece -> piece.orientations().get(0).isConnected())
                ? SIDES
                : SIDES_AND_CORNERS;
        largestPiece = board.model().orientations().stream()
                .mapToInt(Orientation::size)
                .max()
                .orElse(1);
        budget.reserve(3L * Integer.BYTES * region.size());
        queue = new int[region.size()];
        reachedBy = new int[region.size()];
        itemOfCell = new int[region.size()];
        Arrays.fill(itemOfCell, ExactCover.NO_ITEM);
    }

    /** Whether a model holds so many pieces that a window is only a small part of it. */
    public static boolean isSmallOn(Model model) {
        return model.orientations().stream()
                .allMatch(orientation -> orientation.size() <= model.region().size() / LEAST_PIECES_ON_BOARD);
    }

    public int largestPiece() {
        return largestPiece;
    }

    public void openAt(int cell) {
        searches++;
        queued = 0;
        size = 0;
        reach(cell);
    }

    /** Takes in the nearest cells until it has so many. False if there were none left to take. */
    public boolean growTo(int cells, Budget budget) {
        int before = size;
        for (; size < Math.min(cells, queued); size++) {
            for (int[] step : neighbours) {
                reach(region.beside(queue[size], step[0], step[1]));
            }
            budget.spend(2);
        }
        return size > before;
    }

    /** All the cells of the board, the nearest to this one first. */
    int[] allFrom(int cell, Budget budget) {
        openAt(cell);
        for (int other = 0; size < queue.length; other++) {
            growTo(queue.length, budget);
            reach(other % queue.length);
        }
        return queue.clone();
    }

    private void reach(int cell) {
        if (cell >= 0 && reachedBy[cell] != searches) {
            reachedBy[cell] = searches;
            queue[queued++] = cell;
        }
    }

    /** Lifts each piece that covers a cell of the window for which {@code mayMove} holds. */
    public void lift(IntPredicate mayMove, Budget budget) {
        lifted.clear();
        liftedFrom.clear();
        for (int index = 0; index < size; index++) {
            if (!board.isFree(queue[index]) && mayMove.test(queue[index])) {
                int anchor = board.anchorOf(queue[index]);
                lifted.add(board.lyingAt(anchor));
                liftedFrom.add(anchor);
                board.lift(anchor);
            }
        }
        budget.spend(8L * size);
    }

    IntStream liftedCells() {
        return IntStream.range(0, lifted.size())
                .flatMap(index -> Arrays.stream(lifted.get(index).offsets())
                        .map(offset -> region.shifted(liftedFrom.get(index), offset)));
    }

    /** Its free cells and those of the lifted pieces, in reading order. */
    public int[] freedCells() {
        return IntStream.concat(Arrays.stream(queue, 0, size).filter(board::isFree), liftedCells())
                .sorted()
                .distinct()
                .toArray();
    }

    /** Lays the lifted pieces where they were. */
    public void restore() {
        for (int index = 0; index < lifted.size(); index++) {
            board.lay(lifted.get(index), liftedFrom.get(index));
        }
    }

    /**
     * Covers free cells by a short run of {@link AlgorithmX}, or else restores the lifted pieces. A fresh window is
     * cheaper than a long search of a tight one.
     *
     * @param spills whether pieces may cover other free cells too
     */
    boolean refill(int[] cells, boolean spills, AlgorithmX.Order order, SplittableRandom random, Turn turn) {
        Budget budget = turn.budget();
        boolean found = budget.scoped(() -> {
            ExactCover matrix = ExactCover.of(board, cells, spills, itemOfCell, budget);
            AlgorithmX search = new AlgorithmX(matrix, order, random, budget);
            long work = (long) WORK_PER_PLACEMENT
                    * size
                    * board.model().orientations().size()
                    * Math.min(LARGE_PIECE, largestPiece);
            if (search.search(turn.forStep(work)) != AlgorithmX.Outcome.FOUND) {
                return false;
            }
            matrix.lay(search.solution(), board);
            return true;
        });
        if (!found) {
            restore();
        }
        return found;
    }

    /**
     * The same, at random and for a caller that can do without: a window that does not fit in memory is left as it was.
     */
    public boolean tryRefill(int[] cells, SplittableRandom random, Budget budget) {
        Optional<Boolean> found = budget.scopedOr(
                Optional.empty(),
                () -> Optional.of(refill(cells, false, AlgorithmX.Order.RANDOM, random, Turn.of(budget, 0))));
        if (found.isEmpty()) {
            restore();
        }
        return found.orElse(false);
    }
}
