package dev.gridsolver.tiling.optimize.rectangles;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Chooses the rectangles that begin at the first column, then those that begin where the first of them ends, and so on.
 * Any packing can be pushed left until it has that form. This order is at its best when little may be wasted.
 *
 * <p>Waste at the start is the likeliest mistake, so the first passes allow little of it there. The last pass misses
 * nothing: a packing or its mirror image has at most half of its waste in the left half.
 */
final class LeftToRight extends ColumnSearch {
    /**
     * In each pass, the share of the waste that may lie left of a column is that column's share of the width, to this
     * power.
     */
    private static final int[] POWERS = {2, 1, 0};

    private final int[] copiesLeft;
    private final long spareArea;
    private final int narrowest;

    /** The columns just past the rectangles chosen, and by column the height that ends there. */
    private final BitSet ends = new BitSet();

    private final int[] endingAt;

    /**
     * By the number of rectangles chosen, then by part: the sums of the heights of the unchosen copies of that part and
     * all later parts.
     */
    private final SubsetSums[][] heightSums;

    private final SubsetSums widthSums;
    private final SubsetSums noWidths;
    private final WasteBound inColumns;
    private final WasteBound inRows;

    private int chosen;
    private int pass;

    LeftToRight(int width, int height, List<Part> given) {
        super(width, height, given);

        copiesLeft = Arrays.stream(parts).mapToInt(Part::copies).toArray();
        spareArea = (long) width * height
                - given.stream()
                        .mapToLong(part -> (long) part.copies() * part.area())
                        .sum();
        narrowest = given.stream().mapToInt(Part::leastWidth).min().orElse(1);
        endingAt = new int[width + 1];
        heightSums = new SubsetSums[rectangles + 1][];
        widthSums = new SubsetSums(width);
        noWidths = new SubsetSums(width);
        inColumns = new WasteBound(parts, Part::leastHeight);
        inRows = new WasteBound(parts, Part::leastWidth);
        pass = spareArea == 0 ? POWERS.length - 1 : 0;
    }

    @Override
    Fit search() {
        Fit fit = arriveAt(0, height, 0, 0);
        while (fit == Fit.NO && ++pass < POWERS.length) {

            fit = arriveAt(0, height, 0, 0);
        }
        return fit;
    }

    /** {@code room} is the height that is free in the column, and {@code waste} the area left empty before it. */
    private Fit arriveAt(int column, int room, long waste, int depth) {
        if (stack.pausesAt(depth, 8L + parts.length * (2L + (width + height) / Long.SIZE) / 2)) {
            return Fit.UNKNOWN;
        } else if (!rowsHoldTheRest(column, room)) {
            return Fit.NO;
        }
        SubsetSums[] sums = sumHeights();
        return columnsHoldTheRest(column, room, sums[0]) ? begin(column, room, waste, 0, sums, depth + 1) : Fit.NO;
    }

    /**
     * Tries each rectangle that may begin at the column, from a choice on, and then moves on. Choice 2p + w is part p
     * in its way w.
     */
    private Fit begin(int column, int room, long waste, int firstChoice, SubsetSums[] sums, int depth) {
        if (chosen == rectangles) {
            return findRows(depth);
        } else if (stack.pausesAt(depth, 4L + parts.length / 2)) {
            return Fit.UNKNOWN;
        }
        int nextEnd = ends.nextSetBit(column + 1);
        int soonestEnd = Math.min(nextEnd < 0 ? width : nextEnd, column + narrowest);
        long mostLeftEmpty = mostLeftEmpty(column, soonestEnd, waste);
        int[] choices = stack.choices;
        for (int choice = Math.max(firstChoice, choices[depth]); choice < 2 * parts.length; choice++) {
            int part = choice / 2;
            int way = choice % 2;
            int rest = mayBegin(part, way, column) ? room - parts[part].heights()[way] : -1;
            if (rest >= 0 && rest - sums[part].atMost(rest) <= mostLeftEmpty) {
                choices[depth] = choice;
                choose(part, way, column, 1);
                Fit fit = begin(column, rest, waste, choice, sums, depth + 1);
                if (fit == Fit.YES) {
                    return fit;
                }
                choose(part, way, column, -1);
                if (fit == Fit.UNKNOWN) {
                    return fit;
                }
            }
        }
        Fit fit = nextEnd >= 0 && room <= mostLeftEmpty(column, nextEnd, waste)
                ? arriveAt(nextEnd, room + endingAt[nextEnd], waste + (long) room * (nextEnd - column), depth + 1)
                : Fit.NO;
        choices[depth] = fit == Fit.NO ? 0 : 2 * parts.length;

        return fit;
    }

    private boolean mayBegin(int part, int way, int column) {
        int[] widths = parts[part].widths();
        return copiesLeft[part] > 0 && way < widths.length && column + widths[way] <= width;
    }

    /** Chooses one copy, or with -1 takes it back. */
    private void choose(int part, int way, int column, int copies) {
        if (copies > 0) {
            partOf[chosen] = part;
            wayOf[chosen] = way;
            columnOf[chosen] = column;
        }
        int end = column + parts[part].widths()[way];
        chosen += copies;
        copiesLeft[part] -= copies;
        endingAt[end] += copies * parts[part].heights()[way];
        ends.set(end, endingAt[end] > 0);
    }

    /** The most height that may stay empty in every column from one up to another. */
    private long mostLeftEmpty(int from, int to, long waste) {
        long allowed = spareArea;
        for (int power = 0; power < POWERS[pass]; power++) {
            allowed = allowed * to / width;
        }
        long most = Math.floorDiv(allowed - waste, to - from);
        return from < width / 2
                ? Math.min(most, Math.floorDiv(spareArea / 2 - waste, Math.min(to, width / 2) - from))
                : most;
    }

    private SubsetSums[] sumHeights() {
        if (heightSums[chosen] == null) {
            heightSums[chosen] = new SubsetSums[parts.length + 1];
            Arrays.setAll(heightSums[chosen], part -> new SubsetSums(height));
        }
        SubsetSums[] sums = heightSums[chosen];
        for (int part = parts.length - 1; part >= 0; part--) {
            sums[part].copy(sums[part + 1]);
            sums[part].add(parts[part].heights(), copiesLeft[part]);
        }
        return sums;
    }

    private boolean columnsHoldTheRest(int column, int firstRoom, SubsetSums sums) {
        inColumns.start();
        int from = column;
        int room = firstRoom;
        for (int end = ends.nextSetBit(column + 1); end >= 0; end = ends.nextSetBit(end + 1)) {
            inColumns.fill(end - from, room, copiesLeft, sums);
            from = end;
            room += endingAt[end];
        }
        inColumns.fill(width - from, room, copiesLeft, sums);
        return inColumns.holdsAll(copiesLeft);
    }

    /** Wherever its rows are, a rectangle leaves them free from its end to the sheet's. */
    private boolean rowsHoldTheRest(int column, int room) {
        widthSums.copy(noWidths);
        for (int part = 0; part < parts.length; part++) {
            widthSums.add(parts[part].widths(), copiesLeft[part]);
        }
        inRows.start();
        for (int end = ends.previousSetBit(width); end > column; end = ends.previousSetBit(end - 1)) {
            inRows.fill(endingAt[end], width - end, copiesLeft, widthSums);
        }
        inRows.fill(room, width - column, copiesLeft, widthSums);
        return inRows.holdsAll(copiesLeft);
    }
}
