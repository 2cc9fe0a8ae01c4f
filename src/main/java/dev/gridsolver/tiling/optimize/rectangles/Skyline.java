package dev.gridsolver.tiling.optimize.rectangles;

import java.util.Arrays;

/**
 * Finds rows for rectangles whose columns are fixed, by backtracking. It always fills the lowest stretch of the
 * skyline: with a rectangle that lies within that stretch, or else by leaving it empty up to the lower of its
 * neighbours. Columns in which no rectangle begins or ends are taken together as one band.
 */
final class Skyline {
    private static final int UNPLACED = -1;

    final int[] rowOf;

    /** Each rectangle's first band, and the band after its last. */
    private final int[] from;

    private final int[] to;
    private final int[] heights;
    private final int bands;
    private final ChoiceStack stack;

    Skyline(int[] lefts, int[] rights, int[] heights, ChoiceStack stack) {
        this.heights = heights;
        this.stack = stack;
        int[] edges = Arrays.copyOf(lefts, 2 * lefts.length);
        System.arraycopy(rights, 0, edges, lefts.length, rights.length);
        Arrays.sort(edges);
        int last = 0;
        for (int edge : edges) {
            last += edge == edges[last] ? 0 : 1;
            edges[last] = edge;
        }
        bands = last;
        from = new int[lefts.length];
        to = new int[lefts.length];
        Arrays.setAll(from, index -> Arrays.binarySearch(edges, 0, bands + 1, lefts[index]));
        Arrays.setAll(to, index -> Arrays.binarySearch(edges, 0, bands + 1, rights[index]));
        rowOf = new int[lefts.length];
        Arrays.fill(rowOf, UNPLACED);
    }

    Fit search(int height, int depth) {
        int[] spare = new int[bands];
        Arrays.fill(spare, height);
        for (int index = 0; index < from.length; index++) {
            for (int band = from[index]; band < to[index]; band++) {
                spare[band] -= heights[index];
            }
        }
        return fill(new int[bands], spare, from.length, depth);
    }

    /** By band, {@code tops} is the skyline and {@code spare} the height that may yet be left empty. */
    private Fit fill(int[] tops, int[] spare, int unplaced, int depth) {
        if (unplaced == 0 || stack.pausesAt(depth, 8L + bands)) {
            return unplaced == 0 ? Fit.YES : Fit.UNKNOWN;
        }
        int start = 0;
        for (int band = 1; band < bands; band++) {
            start = tops[band] < tops[start] ? band : start;
        }
        int end = start;
        while (end < bands && tops[end] == tops[start]) {
            end++;
        }
        int[] choices = stack.choices;
        for (; choices[depth] <= from.length; choices[depth]++) {
            int index = choices[depth];
            Fit fit = index == from.length
                    ? leaveEmpty(start, end, tops, spare, unplaced, depth)
                    : mayLie(index, start, end) ? lay(index, start, tops, spare, unplaced, depth) : Fit.NO;
            if (fit != Fit.NO) {
                return fit;
            }
        }
        choices[depth] = 0;
        return Fit.NO;
    }

    /** Of equal rectangles in the same columns, the earlier goes first. */
    private boolean mayLie(int index, int start, int end) {
        return rowOf[index] == UNPLACED
                && from[index] >= start
                && to[index] <= end
                && !(index > 0
                        && rowOf[index - 1] == UNPLACED
                        && from[index - 1] == from[index]
                        && to[index - 1] == to[index]
                        && heights[index - 1] == heights[index]);
    }

    /** The rectangle is the leftmost on this stretch, so what lies left of it stays empty. */
    private Fit lay(int index, int start, int[] tops, int[] spare, int unplaced, int depth) {
        int[] raised = tops.clone();
        Arrays.fill(raised, from[index], to[index], tops[start] + heights[index]);
        rowOf[index] = tops[start];
        Fit fit = start == from[index]
                ? fill(raised, spare, unplaced - 1, depth + 1)
                : leaveEmpty(start, from[index], raised, spare, unplaced - 1, depth);
        rowOf[index] = fit == Fit.YES ? tops[start] : UNPLACED;
        return fit;
    }

    private Fit leaveEmpty(int start, int end, int[] tops, int[] spare, int unplaced, int depth) {
        int level = Math.min(
                start == 0 ? Integer.MAX_VALUE : tops[start - 1], end == bands ? Integer.MAX_VALUE : tops[end]);
        int[] left = spare.clone();
        for (int band = start; band < end; band++) {
            left[band] -= level - tops[start];
            if (left[band] < 0) {
                return Fit.NO;
            }
        }
        int[] raised = tops.clone();
        Arrays.fill(raised, start, end, level);
        return fill(raised, left, unplaced, depth + 1);
    }
}
