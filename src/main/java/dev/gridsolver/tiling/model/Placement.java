package dev.gridsolver.tiling.model;

/**
 * One way to lay a piece.
 *
 * @param cells the cells that it covers, in reading order
 * @param items the items of the {@link Cover} that it covers
 * @param copies how many pieces it lays: under a symmetry, a placement brings its images along
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Placement(Orientation orientation, int[] cells, int[] items, int copies) {
    public int lastItem() {
        int last = 0;
        for (int item : items) {
            last = Math.max(last, item);
        }
        return last;
    }

    public int piece() {
        return orientation.piece();
    }
}
