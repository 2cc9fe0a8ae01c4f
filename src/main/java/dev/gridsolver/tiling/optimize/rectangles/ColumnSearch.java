package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.util.List;

/**
 * Decides whether some rectangles fit a sheet, one axis first (Clautiaux, Carlier and Moukrim 2007; Huang and Korf
 * 2009). A subclass chooses each rectangle's column, so that no column holds more than the sheet's height. Only then
 * does a {@link Skyline} look for their rows. Far fewer choices of columns exist than packings, and most of them have
 * rows.
 */
abstract class ColumnSearch {
    final int width;
    final int height;

    final Part[] parts;

    final int rectangles;
    final ChoiceStack stack;

    /** For each rectangle that has a column, in the order of choosing: its part, its way to lie, and that column. */
    final int[] partOf;

    final int[] wayOf;
    final int[] columnOf;
    private int[] rowOf = {};

    ColumnSearch(int width, int height, List<Part> given) {
        this.width = width;
        this.height = height;
        parts = given.toArray(Part[]::new);

        rectangles = given.stream().mapToInt(Part::copies).sum();
        stack = new ChoiceStack(6 * rectangles + 2);
        partOf = new int[rectangles];
        wayOf = new int[rectangles];
        columnOf = new int[rectangles];
    }

    /** Searches on for about so much work. */
    final Fit advance(long work, Budget budget) {
        stack.resume(work, budget);
        return search();
    }

    abstract Fit search();

    /** Every rectangle has its column. */
    final Fit findRows(int depth) {
        int[] rights = new int[rectangles];
        int[] heights = new int[rectangles];
        for (int index = 0; index < rectangles; index++) {
            rights[index] = columnOf[index] + parts[partOf[index]].widths()[wayOf[index]];
            heights[index] = parts[partOf[index]].heights()[wayOf[index]];
        }
        Skyline skyline = new Skyline(columnOf, rights, heights, stack);
        rowOf = skyline.rowOf;
        return skyline.search(height, depth);
    }

    /** Lays the packing that was found, but for any option that is struck out. */
    final void layOn(Arrangement board, boolean isTransposed) {
        Region region = board.model().region();
        for (int index = 0; index < rectangles; index++) {
            Orientation way = parts[partOf[index]].ways().get(wayOf[index]);
            int anchor = region.cellAt(
                    region.top() + (isTransposed ? columnOf : rowOf)[index],
                    region.left() + (isTransposed ? rowOf : columnOf)[index]);
            if (!board.model().isStruck(way, anchor)) {
                board.lay(way, anchor);
            }
        }
    }
}
