package dev.gridsolver.tiling.model;

import dev.gridsolver.tiling.Shape;

/**
 * One way in which a piece may lie on a {@link Region}. Its <i>anchor</i> is its first cell in reading order.
 *
 * @param piece its index among the model's pieces
 * @param number its index among the orientations of all those pieces
 * @param offsets the step from the anchor to each of its cells, for {@link Region#shifted}
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Orientation(int piece, int number, Shape shape, int[] offsets) {
    public int size() {
        return shape.size();
    }
}
