package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A {@link Model} as a sweep sees it: its items in a fixed order, and the options that begin at each. The options are
 * derived from the pieces' orientations when asked for, never stored.
 *
 * <p>An item is a cell. To count only the tilings that a symmetry leaves unchanged, an item is a cell together with its
 * images, and so is an option.
 */
public final class SweepOrder {

    private final Model model;
    private final Region region;
    private final int[] images;
    private final int symmetryOrder;
    private final int[] cellOfItem;
    private final int[] itemOfCell;
    private final int firstItem;
    private final int items;

    /** The order for counting all tilings. */
    public SweepOrder(SweepPlan plan) {
        this(plan, new int[0], 1);
    }

    /** The order for counting the tilings that are their own image when each cell goes to {@code images[cell]}. */
    public SweepOrder(SweepPlan plan, int[] images, int symmetryOrder) {
        model = plan.model();
        region = model.region();
        this.images = images;
        this.symmetryOrder = symmetryOrder;
        cellOfItem = new int[region.size()];
        itemOfCell = new int[region.size()];
        Arrays.fill(itemOfCell, -1);
        int count = 0;
        for (int cell : plan.order()) {
            if (itemOfCell[cell] < 0) {
                itemOfCell[cell] = count;
                for (int turn = 1, image = cell; turn < symmetryOrder; turn++) {
                    image = images[image];
                    itemOfCell[image] = count;
                }
                cellOfItem[count++] = cell;
            }
        }
        firstItem = 0;
        items = count;
    }

    private SweepOrder(SweepOrder whole, int from, int to) {
        region = whole.region;
        model = whole.model;
        images = whole.images;
        symmetryOrder = whole.symmetryOrder;
        cellOfItem = whole.cellOfItem;
        itemOfCell = whole.itemOfCell;
        firstItem = from;
        items = to - from;
    }

    /** A run of items that no option leaves, numbered from 0 again. */
    public SweepOrder component(int from, int to) {
        return new SweepOrder(this, from, to);
    }

    /** The same items, the last first. */
    public SweepOrder reversed(Budget budget) {
        int[] cells = new int[items];
        Arrays.setAll(cells, item -> cellOfItem[firstItem + items - 1 - item]);
        return inOrder(cells, budget);
    }

    /** A new order over these cells, in the sequence given. No option may cover both one of them and another cell. */
    public SweepOrder inOrder(int[] cells, Budget budget) {
        int[] sorted = Arrays.stream(cells).sorted().toArray();
        int[] order = Arrays.stream(cells)
                .map(cell -> Arrays.binarySearch(sorted, cell))
                .toArray();
        budget.reserve(8L * cells.length);
        budget.spend(8L * cells.length);
        return new SweepOrder(new SweepPlan(model.part(sorted, pieces(), budget), order));
    }

    public Model model() {
        return model;
    }

    /** Whether an item is one cell, rather than a cell and its images. */
    public boolean isPlain() {
        return symmetryOrder == 1;
    }

    /** Whether every piece fits a square of two by two. */
    public boolean hasShortPieces() {
        return model.usablePieces()
                .map(piece -> piece.orientations().get(0))
                .allMatch(shape -> shape.height() <= 2 && shape.width() <= 2);
    }

    public int cellOf(int item) {
        return cellOfItem[firstItem + item];
    }

    /** Whether a half turn takes each item to the one as far from the other end, and leaves the pieces unchanged. */
    public boolean looksAlikeFromBothEnds(Budget budget) {
        int rows = region.row(cellOf(0)) + region.row(cellOf(items - 1));
        int columns = region.column(cellOf(0)) + region.column(cellOf(items - 1));
        return IntStream.range(0, items)
                        .allMatch(item ->
                                region.cellAt(rows - region.row(cellOf(item)), columns - region.column(cellOf(item)))
                                        == cellOf(items - 1 - item))
                && model.keepsOptionsUnder(Symmetry.HALF_TURN, budget);
    }

    public List<PieceType> pieces() {
        return model.pieces();
    }

    public int items() {
        return items;
    }

    /** At most this many cells lie in the items after this one. */
    public long cellsAfter(int item) {
        return (long) (items - 1 - item) * symmetryOrder;
    }

    /** The last of an item and its eight neighbours in this order. */
    public int lastItemAround(int item) {
        int last = item;
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int cell = region.beside(cellOf(item), down, right);
                if (cell >= 0 && itemOf(cell) < items) {
                    last = Math.max(last, itemOf(cell));
                }
            }
        }
        return last;
    }

    /** The options that cover this item and no earlier one, always in the same order. */
    public List<Option> optionsAt(int item, Budget budget) {
        return optionsOver(item, item, budget);
    }

    /** The options that cover an item and none before {@code earliest}. */
    public List<Option> optionsOver(int item, int earliest, Budget budget) {
        List<Option> options = new ArrayList<>();
        for (Orientation orientation : model.orientations()) {
            int before = options.size();
            addOptions(orientation, item, earliest, options);
            budget.spend(orientation.size() * (1 + (long) (options.size() - before) * symmetryOrder));
        }
        return options;
    }

    private void addOptions(Orientation orientation, int item, int earliest, List<Option> options) {
        int[] cells = new int[orientation.size()];
        for (int offset : orientation.offsets()) {
            int anchor = region.shifted(cellOfItem[firstItem + item], -offset);
            int copies = anchor >= 0 && lay(orientation, anchor, firstItem + earliest, cells) ? copies(cells) : 0;
            if (copies > 0) {
                options.add(new Option(orientation, cells.clone(), itemsOf(cells), copies));
            }
        }
    }

    public int itemOf(int cell) {
        return itemOfCell[cell] - firstItem;
    }

    private boolean lay(Orientation orientation, int anchor, int item, int[] cells) {
        for (int part = 0; part < cells.length; part++) {
            cells[part] = region.shifted(anchor, orientation.offsets()[part]);
            if (cells[part] < 0 || itemOfCell[cells[part]] < item) {
                return false;
            }
        }
        return !model.isStruck(orientation, anchor);
    }

    /** The number of distinct images of an option, itself included, or 0 if two of them overlap. */
    private int copies(int[] cells) {
        if (symmetryOrder == 1) {
            return 1;
        }
        int[] image = cells.clone();
        for (int turn = 1; turn < symmetryOrder; turn++) {
            int shared = 0;
            for (int part = 0; part < image.length; part++) {
                image[part] = images[image[part]];
                shared += Arrays.binarySearch(cells, image[part]) >= 0 ? 1 : 0;
            }
            if (shared > 0) {
                return shared == cells.length ? turn : 0;
            }
        }
        return symmetryOrder;
    }

    private int[] itemsOf(int[] cells) {
        int[] covered = new int[cells.length];
        for (int part = 0; part < cells.length; part++) {
            covered[part] = itemOf(cells[part]);
        }
        return covered;
    }
}
