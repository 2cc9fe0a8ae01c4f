package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The placements over some free cells, written out. A <i>row</i> is a cell or a piece with limits, and has a <i>need</i>, how often it
 * must be used, and a <i>capacity</i>, how often it may be. A <i>column</i> is a placement, or a gap on one cell. Immutable.
 *
 * <pre>
 *   rows      the cells to cover, in the order given | free cells beside them, which may be | pieces
 *   columns   those whose first row is 0 | those whose first row is 1 | ...
 * </pre>
 */
public final class ExactCover {
    public static final int GAP = -1;

    /** In a table of each cell's row: a cell that has none. */
    public static final int NO_ROW = -1;

    private static final long BYTES_PER_ROW = 40;

    public final int requiredCells;
    public final int cells;
    public final int rows;
    public final int columns;
    public final int[] need;
    public final int[] capacity;

    /** By column: its cells' rows, and then its piece's if that has one. */
    public final int[][] rowsOf;

    /** By required cell, and one more: the first column that covers no earlier cell. */
    public final int[] firstColumnOf;

    /** By piece its row, or {@link #NO_ROW}. */
    public final int[] rowOfPiece;

    public final BitMatrix bits = new BitMatrix();

    private final Arrangement board;
    private final List<Orientation> orientations;
    private final int[] anchors;
    private final int[] required;

    /** About the work that it takes to write a puzzle out. */
    public static long workFor(Puzzle puzzle, Budget budget) {
        long cells = IntStream.range(0, puzzle.region().size())
                .filter(NormalPatterns.of(puzzle, budget))
                .count();
        return 2 * cells * puzzle.placementsOverCell();
    }

    /** All of an empty board's cells, or those that its {@link NormalPatterns} leave, in this order. */
    public static ExactCover of(Puzzle puzzle, int[] order, Budget budget) {
        IntPredicate isNormal = NormalPatterns.of(puzzle, budget);
        int[] rowOfCell = new int[puzzle.region().size()];
        Arrays.fill(rowOfCell, NO_ROW);
        int[] required = Arrays.stream(order).filter(isNormal).toArray();
        return new ExactCover(
                new ColumnLister(new Arrangement(puzzle, budget), required, rowOfCell, isNormal, false), budget);
    }

    /**
     * Some free cells of a board, which must stay as it is while this is in use.
     *
     * @param spills whether placements may cover other free cells too
     * @param rowOfCell scratch space, all {@link #NO_ROW} before and after
     */
    public static ExactCover of(Arrangement board, int[] required, boolean spills, int[] rowOfCell, Budget budget) {
        return new ExactCover(new ColumnLister(board, required, rowOfCell, cell -> true, spills), budget);
    }

    private ExactCover(ColumnLister lister, Budget budget) {
        board = lister.board;
        required = lister.required;
        requiredCells = lister.required.length;
        budget.reserve(requiredCells * BYTES_PER_ROW);
        firstColumnOf = new int[requiredCells + 1];
        try {
            for (int row = 0; row < requiredCells; row++) {
                lister.listFrom(row, budget);
                firstColumnOf[row + 1] = lister.orientations.size();
            }
        } finally {
            lister.tidyUp();
        }
        orientations = lister.orientations;
        columns = orientations.size();
        anchors = lister.anchors.build().toArray();
        rowsOf = lister.rowsOf.toArray(int[][]::new);
        cells = requiredCells + lister.spilled.size();
        rowOfPiece = new int[board.puzzle().pieces().size()];
        int next = cells;
        for (int piece = 0; piece < rowOfPiece.length; piece++) {
            rowOfPiece[piece] = hasRow(board, piece) ? next++ : NO_ROW;
        }
        rows = next;
        need = new int[rows];
        capacity = new int[rows];
        Arrays.fill(need, 0, requiredCells, 1);
        Arrays.fill(capacity, 1);
        addPieces(!lister.spills || requiredCells == board.freeCells());
        int[] allRows = IntStream.range(0, rows).toArray();
        bits.fill(this, IntStream.range(0, columns).toArray(), columns, allRows, rows, budget);
    }

    static boolean hasRow(Arrangement board, int piece) {
        return board.owed(piece) > 0
                || (board.spare(piece) > 0 && board.puzzle().pieces().get(piece).max() != Piece.UNLIMITED);
    }

    /** Pieces are needed here only if no other cells are left to take them. */
    private void addPieces(boolean isLastChance) {
        for (int piece = 0; piece < rowOfPiece.length; piece++) {
            if (rowOfPiece[piece] != NO_ROW) {
                need[rowOfPiece[piece]] = isLastChance ? board.owed(piece) : 0;
                boolean unlimited = board.puzzle().pieces().get(piece).max() == Piece.UNLIMITED;
                capacity[rowOfPiece[piece]] = unlimited ? Piece.UNLIMITED : board.spare(piece);
            }
        }
        for (int column = 0; column < columns; column++) {
            if (pieceOf(column) != GAP && rowOfPiece[pieceOf(column)] != NO_ROW) {
                rowsOf[column][rowsOf[column].length - 1] = rowOfPiece[pieceOf(column)];
            }
        }
    }

    /** For one of a whole puzzle: the same, with its cells the other way round. */
    public ExactCover reversed(Budget budget) {
        int[] order = new int[cells];
        Arrays.setAll(order, row -> required[cells - 1 - row]);
        return of(board.puzzle(), order, budget);
    }

    public Arrangement board() {
        return board;
    }

    public int[] columnsOf(int row) {
        int count = 0;
        for (int word = bits.from[row]; word < bits.to[row]; word++) {
            count += Long.bitCount(bits.words[bits.base[row] + word]);
        }
        int[] found = new int[count];
        for (int word = bits.from[row], index = 0; index < count; word++) {
            for (long rest = bits.words[bits.base[row] + word]; rest != 0; rest &= rest - 1) {
                found[index++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return found;
    }

    public int pieceOf(int column) {
        return orientations.get(column).piece();
    }

    /** The cells that it covers, with or without a row. */
    public int sizeOf(int column) {
        return orientations.get(column).size();
    }

    /** How many of its rows are cells. */
    public int cellRowsOf(int column) {
        int[] own = rowsOf[column];
        return own.length - (own[own.length - 1] >= cells ? 1 : 0);
    }

    public long worthOf(int column) {
        return pieceOf(column) == GAP ? 0 : board.puzzle().objective().worthOf(pieceOf(column));
    }

    public void lay(int[] chosen, Arrangement into) {
        for (int column : chosen) {
            if (pieceOf(column) != GAP) {
                into.lay(orientations.get(column), anchors[column]);
            }
        }
    }
}
