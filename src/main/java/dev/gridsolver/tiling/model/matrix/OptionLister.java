package dev.gridsolver.tiling.model.matrix;

import static dev.gridsolver.tiling.model.matrix.ExactCover.GAP;
import static dev.gridsolver.tiling.model.matrix.ExactCover.NO_ITEM;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the options of an {@link ExactCover}, each at the first item that it covers. */
final class OptionLister {
    private static final long BYTES_PER_OPTION = 48;
    private static final long BYTES_PER_ENTRY = 4;
    private static final Orientation EMPTY_CELL = new Orientation(GAP, GAP, Shape.rectangle(1, 1), new int[1]);

    final Arrangement board;
    final int[] required;
    final boolean spills;

    /** By option, its items. If its piece has an item, the last entry is left for {@link ExactCover} to fill in. */
    final List<int[]> itemsOf = new ArrayList<>();

    final List<Orientation> orientations = new ArrayList<>();
    final IntStream.Builder anchors = IntStream.builder();

    /** The free cells beside the required ones that some option covers. */
    final List<Integer> spilled = new ArrayList<>();

    private final Region region;
    private final int[] itemOfCell;
    private final IntPredicate isNormal;

    OptionLister(Arrangement board, int[] required, int[] itemOfCell, IntPredicate isNormal, boolean spills) {
        this.board = board;
        this.required = required;
        this.itemOfCell = itemOfCell;
        this.isNormal = isNormal;
        this.spills = spills;
        region = board.model().region();
        for (int item = 0; item < required.length; item++) {
            itemOfCell[required[item]] = item;
        }
    }

    void listFrom(int item, Budget budget) {
        for (Orientation orientation : board.model().orientations()) {
            int[] offsets = orientation.offsets();
            for (int part = 0; part < offsets.length && board.spare(orientation.piece()) > 0; part++) {
                int anchor = region.shifted(required[item], -offsets[part]);
                if (anchor >= 0 && beginsAt(item, orientation, anchor)) {
                    add(orientation, anchor, budget);
                }
            }
            budget.spend(1 + offsets.length / 2);
        }
        if (board.model().isSecondary(required[item])) {
            add(EMPTY_CELL, required[item], budget);
        }
    }

    private boolean beginsAt(int item, Orientation orientation, int anchor) {
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            if (!board.isFree(cell)) {
                return false;
            }
            // Between normal patterns, cells need no item.
            boolean allowed = itemOfCell[cell] == NO_ITEM
                    ? spills || (cell != anchor && !isNormal.test(cell))
                    : itemOfCell[cell] >= item;
            if (!allowed) {
                return false;
            }
        }
        return !board.model().isStruck(orientation, anchor);
    }

    private void add(Orientation orientation, int anchor, Budget budget) {
        int forPiece = orientation.piece() != GAP && ExactCover.hasItem(board, orientation.piece()) ? 1 : 0;
        int[] items = new int[orientation.size() + forPiece];
        int count = 0;
        for (int offset : orientation.offsets()) {
            int cell = region.shifted(anchor, offset);
            if (spills && itemOfCell[cell] == NO_ITEM) {
                itemOfCell[cell] = required.length + spilled.size();
                spilled.add(cell);
            }
            if (itemOfCell[cell] != NO_ITEM) {
                items[count++] = itemOfCell[cell];
            }
        }
        budget.reserve(BYTES_PER_OPTION + BYTES_PER_ENTRY * count);
        budget.spend(6 + orientation.size());
        itemsOf.add(count == orientation.size() ? items : Arrays.copyOf(items, count + forPiece));
        anchors.add(anchor);
        orientations.add(orientation);
    }

    void tidyUp() {
        Arrays.stream(required).forEach(cell -> itemOfCell[cell] = NO_ITEM);
        spilled.forEach(cell -> itemOfCell[cell] = NO_ITEM);
    }
}
