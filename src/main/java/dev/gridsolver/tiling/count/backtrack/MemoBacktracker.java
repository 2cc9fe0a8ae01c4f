package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Touching;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Counts a judge-size board with no planning, which would cost more than the count. The open cells are the bits of one
 * long. It backtracks on the first uncovered cell, and remembers the count for each set of covered cells.
 */
public final class MemoBacktracker {

    /** A board with more frontiers than this repays a plan. */
    private static final int MAX_FRONTIERS = 4000;

    private static final long TABLE_BYTES = 48L * MAX_FRONTIERS;
    private static final long GAVE_UP = -1;

    private final long[][] placementsAt;
    private final int[] placementCounts;
    private final Budget budget;
    private final KeyIds seen = new KeyIds(511);
    private long[] counts = new long[1024];

    private MemoBacktracker(Board board, List<Piece> pieces, Budget budget) {
        this.budget = budget;
        List<Shape> shapes = new ArrayList<>();
        pieces.forEach(piece -> shapes.addAll(piece.orientations()));
        budget.reserve(TABLE_BYTES + (long) board.openCells() * shapes.size() * Long.BYTES);
        placementsAt = new long[board.openCells()][shapes.size()];
        placementCounts = new int[board.openCells()];
        int[] bitOfCell = alongTheShortSide(board);
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                if (board.cellAt(row, column) >= 0) {
                    for (Shape shape : shapes) {
                        add(placement(board, bitOfCell, shape, row, column));
                    }
                    budget.spend(shapes.size());
                }
            }
        }
    }

    /**
     * The count; or nothing if the puzzle has rules beyond the classic ones, or its board, frontiers or count prove too
     * large.
     */
    public static Optional<BigInteger> count(Puzzle puzzle, Budget budget) {
        Board board = puzzle.board();
        List<Piece> pieces = puzzle.pieces();
        boolean isClassic = board.optionalCells() == 0
                && puzzle.placed().isEmpty()
                && puzzle.touching() == Touching.ANY
                && pieces.stream()
                        .allMatch(piece -> !piece.isLimited() && piece.zones().isEmpty());
        if (!isClassic || board.openCells() >= Long.SIZE) {
            return Optional.empty();
        }
        long count =
                budget.scoped(() -> new MemoBacktracker(board, pieces, budget).count((1L << board.openCells()) - 1));
        return count < 0 ? Optional.empty() : Optional.of(BigInteger.valueOf(count));
    }

    /** Each open cell's bit, in the order that keeps the frontier short. */
    private static int[] alongTheShortSide(Board board) {
        int[] bitOfCell = new int[board.openCells()];
        boolean byColumns = board.width() > board.height();
        int bit = 0;
        for (int line = 0; line < Math.max(board.width(), board.height()); line++) {
            for (int place = 0; place < Math.min(board.width(), board.height()); place++) {
                int cell = byColumns ? board.cellAt(place, line) : board.cellAt(line, place);
                if (cell >= 0) {
                    bitOfCell[cell] = bit++;
                }
            }
        }
        return bitOfCell;
    }

    /** The cells under a shape whose first part lies here, or 0 if it does not fit. */
    private static long placement(Board board, int[] bitOfCell, Shape shape, int row, int column) {
        long cells = 0;
        for (int part = 0; part < shape.size(); part++) {
            int cell =
                    board.cellAt(row + shape.row(part) - shape.row(0), column + shape.column(part) - shape.column(0));
            if (cell < 0) {
                return 0;
            }
            cells |= 1L << bitOfCell[cell];
        }
        return cells;
    }

    private void add(long placement) {
        if (placement != 0) {
            int first = Long.numberOfTrailingZeros(placement);
            placementsAt[first][placementCounts[first]++] = placement;
        }
    }

    private long count(long uncovered) {
        if (uncovered == 0) {
            return 1;
        }
        int known = seen.size();
        int id = seen.idOf(uncovered);
        if (id < known) {
            return counts[id];
        }
        if (id == MAX_FRONTIERS) {
            return GAVE_UP;
        }
        counts = id < counts.length ? counts : Arrays.copyOf(counts, MAX_FRONTIERS);
        int first = Long.numberOfTrailingZeros(uncovered);
        budget.spend(1 + placementCounts[first] / 2);
        long total = 0;
        for (int index = 0; index < placementCounts[first]; index++) {
            long placement = placementsAt[first][index];
            if ((uncovered & placement) == placement) {
                long ways = count(uncovered ^ placement);
                total += ways;
                if (ways < 0 || total < 0) { // a negative total has overflowed
                    return GAVE_UP;
                }
            }
        }
        counts[id] = total;
        return total;
    }
}
