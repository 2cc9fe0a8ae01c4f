package dev.gridsolver.tiling.count.block;

import dev.gridsolver.collections.KeyIds;
import java.util.ArrayList;
import java.util.List;

/**
 * The tables of one {@link Regrouping}, recycled for the next, which asks for much the same in the same order. Only a
 * few small ones are kept: it is on small layers that making them anew costs as much as the counting.
 */
final class RegroupingTables {

    private static final int MAX_TABLES = 64;
    private static final int MAX_INTS = 2048;
    private static final int USUAL_KEYS = 112;

    private final List<int[]> arrays = new ArrayList<>();
    private final List<KeyIds> keyIds = new ArrayList<>();
    private int arraysLent;
    private int keyIdsLent;

    /** An array of at least this length, with any content. */
    int[] ints(int length) {
        if (length > MAX_INTS || arraysLent == MAX_TABLES) {
            return new int[length];
        }
        if (arraysLent == arrays.size()) {
            arrays.add(new int[0]);
        }
        if (arrays.get(arraysLent).length < length) {
            arrays.set(arraysLent, new int[Math.min(2 * length, MAX_INTS)]);
        }
        return arrays.get(arraysLent++);
    }

    KeyIds emptyKeyIds() {
        if (keyIdsLent == MAX_TABLES) {
            return new KeyIds(1);
        }
        if (keyIdsLent == keyIds.size()) {
            keyIds.add(new KeyIds(1));
        }
        return keyIds.get(keyIdsLent++);
    }

    /** Takes back all that it has lent. */
    void recycle() {
        keyIds.subList(0, keyIdsLent).forEach(ids -> ids.clear(USUAL_KEYS));
        arraysLent = 0;
        keyIdsLent = 0;
    }
}
