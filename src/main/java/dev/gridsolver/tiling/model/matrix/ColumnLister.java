package dev.gridsolver.tiling.model.matrix;

import static dev.gridsolver.tiling.model.matrix.ExactCover.GAP;
import static dev.gridsolver.tiling.model.matrix.ExactCover.NO_ROW;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Catalogue;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the columns of an {@link ExactCover}, each at the first row that it covers. */
final class ColumnLister {
    private static final long BYTES_PER_COLUMN = 48;
    private static final long BYTES_PER_ENTRY = 4;
    private static final Orientation EMPTY_CELL = new Orientation(GAP, GAP, Catalogue.shape("monomino"), new int[1]);

    final Arrangement board;
    final int[] required;
    final boolean spills;

    /** By column. Its rows end with a place for its piece's, if that has one. */
    final List<int[]> rowsOf = new ArrayList<>();

    final List<Orientation> orientations = new ArrayList<>();
    final IntStream.Builder anchors = IntStream.builder();

    /** The free cells beside the required ones that some column covers. */
    final List<Integer> spilled = new ArrayList<>();

    private final Region region;
    private final int[] rowOfCell;
    private final IntPredicate isNormal;

    ColumnLister(Arrangement board, int[] required, int[] rowOfCell, IntPredicate isNormal, boolean spills) {
        this.board = board;
        this.required = required;
        this.rowOfCell = rowOfCell;
        this.isNormal = isNormal;
        this.spills = spills;
        region = board.puzzle().region();
        for (int row = 0; row < required.length; row++) {
            rowOfCell[required[row]] = row;
        }
    }

    void listFrom(int row, Budget budget) {
        for (Orientation orientation : board.puzzle().orientations()) {
            int[] offsets = orientation.offsets();
            for (int part = 0; part < offsets.length && board.spare(orientation.piece()) > 0; part++) {
                int anchor = region.shifted(required[row], -offsets[part]);
                if (anchor >= 0 && beginsAt(row, orientation, anchor)) {
                    add(orientation, anchor, budget);
                }
            }
            budget.spend(1 + offsets.length / 2);
        }
        if (board.puzzle().objective().allowsGaps()) {
            add(EMPTY_CELL, required[row], budget);
        }
    }

    private boolean beginsAt(int row, Orientation orientation, int anchor) {
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            if (!board.isFree(cell)) {
                return false;
            }
            // Between normal patterns, cells need no row.
            boolean allowed = rowOfCell[cell] == NO_ROW
                    ? spills || (cell != anchor && !isNormal.test(cell))
                    : rowOfCell[cell] >= row;
            if (!allowed) {
                return false;
            }
        }
        return !board.puzzle().isStruck(orientation, anchor);
    }

    private void add(Orientation orientation, int anchor, Budget budget) {
        int forPiece = orientation.piece() != GAP && ExactCover.hasRow(board, orientation.piece()) ? 1 : 0;
        int[] rows = new int[orientation.size() + forPiece];
        int count = 0;
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            if (spills && rowOfCell[cell] == NO_ROW) {
                rowOfCell[cell] = required.length + spilled.size();
                spilled.add(cell);
            }
            if (rowOfCell[cell] != NO_ROW) {
                rows[count++] = rowOfCell[cell];
            }
        }
        budget.reserve(BYTES_PER_COLUMN + BYTES_PER_ENTRY * count);
        budget.spend(6 + orientation.size());
        rowsOf.add(count == orientation.size() ? rows : Arrays.copyOf(rows, count + forPiece));
        anchors.add(anchor);
        orientations.add(orientation);
    }

    void tidyUp() {
        Arrays.stream(required).forEach(cell -> rowOfCell[cell] = NO_ROW);
        spilled.forEach(cell -> rowOfCell[cell] = NO_ROW);
    }
}
