package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a board, numbered in reading order. They lie on a grid of <i>places</i> with a margin round it, so that
 * a step to another cell is an addition and needs no test for the edge.
 */
public final class Region {
    private final int[] rows;
    private final int[] columns;
    private final int top;
    private final int left;
    private final int height;
    private final int width;
    private final int reach;
    private final int rowMargin;
    private final int columnMargin;
    private final int[] placeOfCell;
    private final int[] cellOfPlace;

    /**
     * The margin allows steps of up to {@code reach} rows and columns that go no further than across the region. It
     * also allows any step within a {@link CellLinks} window.
     */
    private Region(int[] rows, int[] columns, int reach, Budget budget) {
        this.rows = rows;
        this.columns = columns;
        this.reach = reach;
        top = rows.length == 0 ? 0 : rows[0];
        left = Arrays.stream(columns).min().orElse(0);
        height = rows.length == 0 ? 0 : rows[rows.length - 1] - top + 1;
        width = Arrays.stream(columns).max().orElse(-1) - left + 1;
        rowMargin = Math.max(CellLinks.RADIUS, Math.min(reach, height));
        columnMargin = Math.max(CellLinks.RADIUS, Math.min(reach, width));
        int places = (height + 2 * rowMargin + 1) * (width + columnMargin) + columnMargin;
        budget.reserve((places + 3L * rows.length) * Integer.BYTES);
        budget.spend(places / 16 + rows.length);
        placeOfCell = new int[rows.length];
        cellOfPlace = new int[places];
        Arrays.fill(cellOfPlace, -1);
        for (int cell = 0; cell < rows.length; cell++) {
            placeOfCell[cell] = offset(rows[cell] - top + rowMargin, columns[cell] - left + columnMargin);
            cellOfPlace[placeOfCell[cell]] = cell;
        }
    }

    static Region of(BitSet places, int width, int reach, Budget budget) {
        int[] rows = new int[places.cardinality()];
        int[] columns = new int[rows.length];
        for (int cell = 0, place = places.nextSetBit(0); place >= 0; cell++, place = places.nextSetBit(place + 1)) {
            rows[cell] = place / width;
            columns[cell] = place % width;
        }
        return new Region(rows, columns, reach, budget);
    }

    /** Some of the cells, given in reading order. They are numbered anew, and keep their rows and columns. */
    Region part(int[] cells, Budget budget) {
        return new Region(
                Arrays.stream(cells).map(this::row).toArray(),
                Arrays.stream(cells).map(this::column).toArray(),
                reach,
                budget);
    }

    public int size() {
        return rows.length;
    }

    public int[] cells() {
        return IntStream.range(0, size()).toArray();
    }

    public int top() {
        return top;
    }

    public int left() {
        return left;
    }

    /** The rows from the first cell's to the last's. */
    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public int row(int cell) {
        return rows[cell];
    }

    public int column(int cell) {
        return columns[cell];
    }

    /** The cell in this row and column of the board, or -1. */
    public int cellAt(int row, int column) {
        boolean inside = row >= top && row < top + height && column >= left && column < left + width;
        return inside ? cellOfPlace[offset(row - top + rowMargin, column - left + columnMargin)] : -1;
    }

    /** The cell this far from another, or -1. */
    public int beside(int cell, int down, int right) {
        return shifted(cell, offset(down, right));
    }

    /** Whether all eight neighbours of a cell are in the region. */
    public boolean isInland(int cell) {
        int outside = 0;
        for (int down = -1; down <= 1; down++) {
            outside |= beside(cell, down, -1) | beside(cell, down, 0) | beside(cell, down, 1);
        }
        return outside >= 0;
    }

    /** The cell at an {@link Orientation}'s offset from another, or -1. */
    public int shifted(int cell, int offset) {
        return cellOfPlace[placeOfCell[cell] + offset];
    }

    int offset(int down, int right) {
        return down * (width + columnMargin) + right;
    }

    /** The step from a shape's first cell to each of its cells. */
    int[] offsetsOf(Shape shape, Budget budget) {
        budget.reserve(64L + (long) shape.size() * Integer.BYTES);
        budget.spend(1 + shape.size() / 2);
        int[] offsets = new int[shape.size()];
        Arrays.setAll(offsets, part -> offset(shape.row(part), shape.column(part) - shape.column(0)));
        return offsets;
    }

    /** Whether all the cells of an orientation at this anchor are in the region. */
    public boolean holds(Orientation orientation, int anchor) {
        for (int offset : orientation.offsets()) {
            if (shifted(anchor, offset) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether it is a whole rectangle, with no hole. */
    public boolean isRectangle() {
        return size() == height * width;
    }

    int places() {
        return cellOfPlace.length;
    }

    int place(int cell) {
        return placeOfCell[cell];
    }

    /** Each cell's image under each symmetry, the identity first, that leaves the region unchanged. */
    public Map<Symmetry, int[]> symmetries(Budget budget) {
        Map<Symmetry, int[]> symmetries = new EnumMap<>(Symmetry.class);
        for (Symmetry symmetry : Symmetry.values()) {
            budget.reserve((long) size() * Integer.BYTES);
            budget.spend(size());
            int[] images = images(symmetry);
            if (images != null) {
                symmetries.put(symmetry, images);
            }
        }
        return symmetries;
    }

    private int @Nullable [] images(Symmetry symmetry) {
        int down = top - Math.min(0, symmetry.row(height - 1, width - 1));
        int right = left - Math.min(0, symmetry.column(height - 1, width - 1));
        int[] images = new int[size()];
        for (int cell = 0; cell < images.length; cell++) {
            int row = rows[cell] - top;
            int column = columns[cell] - left;
            images[cell] = cellAt(symmetry.row(row, column) + down, symmetry.column(row, column) + right);
            if (images[cell] < 0) {
                return null;
            }
        }
        return images;
    }
}
