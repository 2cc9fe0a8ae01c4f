package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.tiling.model.Orientation;
import java.util.List;

/**
 * Some copies of a rectangle, all of which must be laid.
 *
 * @param ways the orientations in which it fits the sheet
 * @param widths for each way, its side along the axis that is decided first
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Part(int copies, List<Orientation> ways, int[] widths, int[] heights) {
    static Part of(List<Orientation> ways) {
        return new Part(
                1,
                ways,
                ways.stream().mapToInt(way -> way.shape().width()).toArray(),
                ways.stream().mapToInt(way -> way.shape().height()).toArray());
    }

    Part times(int number) {
        return new Part(number, ways, widths, heights);
    }

    Part transposed() {
        return new Part(copies, ways, heights, widths);
    }

    int area() {
        return widths[0] * heights[0];
    }

    int leastWidth() {
        return Math.min(widths[0], widths[widths.length - 1]);
    }

    int leastHeight() {
        return Math.min(heights[0], heights[heights.length - 1]);
    }
}
