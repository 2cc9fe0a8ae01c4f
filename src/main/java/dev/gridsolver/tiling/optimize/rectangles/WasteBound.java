package dev.gridsolver.tiling.optimize.rectangles;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/**
 * Korf's bound on wasted area. The rectangles are cut into slices one cell thick, and a slice can go only into a line
 * of the sheet that has room for its whole length. A line also holds no more than the slices' lengths can add up to. If
 * a slice is left over, they do not fit.
 */
final class WasteBound {
    /** The parts by rising length, and each one's least length and its area. */
    private final int[] byLength;

    private final int[] lengths;
    private final int[] areas;
    private int next;
    private long waiting;

    WasteBound(Part[] parts, ToIntFunction<Part> length) {
        lengths = new int[parts.length];
        areas = new int[parts.length];
        byLength = new int[parts.length];
        for (int part = 0; part < parts.length; part++) {
            lengths[part] = length.applyAsInt(parts[part]);
            areas[part] = parts[part].area();
            byLength[part] = lengths[part] * parts.length + part;
        }
        Arrays.sort(byLength);
        Arrays.setAll(byLength, index -> byLength[index] % parts.length);
    }

    void start() {
        next = 0;
        waiting = 0;
    }

    /** Fills some lines with slices of the copies that are left. The lines must come in the order of rising room. */
    void fill(int lines, int room, int[] copiesLeft, SubsetSums sums) {
        for (; next < byLength.length && lengths[byLength[next]] <= room; next++) {
            waiting += (long) copiesLeft[byLength[next]] * areas[byLength[next]];
        }
        waiting = Math.max(0, waiting - (long) lines * sums.atMost(room));
    }

    boolean holdsAll(int[] copiesLeft) {
        while (next < byLength.length && copiesLeft[byLength[next]] == 0) {
            next++;
        }
        return waiting == 0 && next == byLength.length;
    }
}
