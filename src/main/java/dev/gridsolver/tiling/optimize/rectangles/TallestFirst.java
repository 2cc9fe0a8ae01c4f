package dev.gridsolver.tiling.optimize.rectangles;

import java.util.Arrays;
import java.util.List;

/**
 * Gives each rectangle a column in turn, the tallest first. This order is at its best when the large rectangles decide
 * the matter. Only normal positions are tried, which are sums of the others' widths; and by symmetry the first
 * rectangle begins in the left half.
 */
final class TallestFirst extends ColumnSearch {
    private final int[] copiesLeft;

    /** By column, the height that is free; and by such a height, how many columns have it. */
    private final int[] room;

    private final int[] columnsWithRoom;

    /** By rectangle: the sums of its height and those after it. */
    private final SubsetSums[] heightSums;

    /** By part: the sums of all widths but for one copy of its own. */
    private final SubsetSums[] normalPositions;

    private final WasteBound inColumns;

    TallestFirst(int width, int height, List<Part> given) {
        super(width, height, given);
        copiesLeft = Arrays.stream(parts).mapToInt(Part::copies).toArray();
        room = new int[width];
        Arrays.fill(room, height);
        columnsWithRoom = new int[height + 1];
        columnsWithRoom[height] = width;
        normalPositions = new SubsetSums[parts.length];
        for (int part = 0, index = 0; part < parts.length; index += copiesLeft[part++]) {
            Arrays.fill(partOf, index, index + copiesLeft[part], part);
            normalPositions[part] = new SubsetSums(width);
            for (int other = 0; other < parts.length; other++) {
                normalPositions[part].add(parts[other].widths(), copiesLeft[other] - (other == part ? 1 : 0));
            }
        }
        heightSums = new SubsetSums[rectangles + 1];
        Arrays.setAll(heightSums, index -> new SubsetSums(height));
        for (int index = rectangles - 1; index >= 0; index--) {
            heightSums[index].copy(heightSums[index + 1]);
            heightSums[index].add(parts[partOf[index]].heights(), 1);
        }
        inColumns = new WasteBound(parts, Part::leastHeight);
    }

    @Override
    Fit search() {
        return place(0);
    }

    /** A choice is the way times the width, plus the column. Copies of one part take rising choices. */
    private Fit place(int index) {
        if (index == rectangles) {
            return findRows(index);
        } else if (stack.pausesAt(index, 6L + (width + height) / 8)) {
            return Fit.UNKNOWN;
        } else if (!columnsHoldTheRest(index)) {
            return Fit.NO;
        }
        Part part = parts[partOf[index]];
        int first = index > 0 && partOf[index - 1] == partOf[index] ? stack.choices[index - 1] : 0;
        int choice = Math.max(first, stack.choices[index]);
        for (int way = choice / width; way < part.widths().length; way++) {
            Fit fit = placeFrom(index, way, Math.max(0, choice - way * width));
            if (fit != Fit.NO) {
                return fit;
            }
        }
        stack.choices[index] = 0;
        return Fit.NO;
    }

    /** Tries each normal position from a column on, and jumps past any column that has too little room. */
    private Fit placeFrom(int index, int way, int firstColumn) {
        Part part = parts[partOf[index]];
        int partWidth = part.widths()[way];
        int last = index == 0 ? (width - partWidth) / 2 : width - partWidth;
        for (int column = firstColumn, roomyUpTo = column; column <= last; column++) {
            for (; roomyUpTo < column + partWidth && column <= last; roomyUpTo++) {
                column = room[roomyUpTo] < part.heights()[way] ? roomyUpTo + 1 : column;
            }
            if (column <= last && normalPositions[partOf[index]].has(column)) {
                stack.choices[index] = way * width + column;
                Fit fit = tryAt(index, way, column);
                if (fit != Fit.NO) {
                    return fit;
                }
            }
        }
        return Fit.NO;
    }

    private Fit tryAt(int index, int way, int column) {
        wayOf[index] = way;
        columnOf[index] = column;
        take(index, 1);
        Fit fit = place(index + 1);
        take(index, -1);
        return fit;
    }

    private void take(int index, int copies) {
        Part part = parts[partOf[index]];
        int taken = copies * part.heights()[wayOf[index]];
        copiesLeft[partOf[index]] -= copies;
        for (int column = columnOf[index], end = column + part.widths()[wayOf[index]]; column < end; ) {
            int from = column;
            int before = room[column];
            for (; column < end && room[column] == before; column++) {
                room[column] -= taken;
            }
            columnsWithRoom[before] -= column - from;
            columnsWithRoom[before - taken] += column - from;
        }
    }

    private boolean columnsHoldTheRest(int index) {
        inColumns.start();
        for (int free = 1; free <= height; free++) {
            if (columnsWithRoom[free] > 0) {
                inColumns.fill(columnsWithRoom[free], free, copiesLeft, heightSums[index]);
            }
        }
        return inColumns.holdsAll(copiesLeft);
    }
}
