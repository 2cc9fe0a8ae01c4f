package dev.gridsolver.tiling.model;

/**
 * An option of a {@link Model}, written out for a sweep.
 *
 * @param cells the cells that it covers, in reading order
 * @param items the items of the {@link SweepOrder} that it covers
 * @param copies how many pieces it lays: under a symmetry, an option brings its images along
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Option(Orientation orientation, int[] cells, int[] items, int copies) {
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
