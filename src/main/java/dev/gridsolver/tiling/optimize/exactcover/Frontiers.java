package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import java.util.Arrays;

/**
 * The frontiers of a {@link BeamSweep} that have the same first uncovered cell, each once, with the least loss that leads to it:
 *
 * <pre>
 *   entry    key | loss | the node of its parent in the {@link Trails}, and the column from there
 * </pre>
 */
final class Frontiers {
    private static final int FIRST_CAPACITY = 16;

    final int keyLongs;
    final int stride;
    long[] entries = {};
    int size;

    /** The least cost of a frontier that led to one of these. */
    long leastParentCost = Lookahead.DEAD;

    /** Open addressing: an entry's number plus one, or 0. */
    private int[] index = {};

    Frontiers(int keyLongs) {
        this.keyLongs = keyLongs;
        stride = keyLongs + 2;
    }

    long loss(int entry) {
        return entries[entry * stride + keyLongs];
    }

    void readKey(int entry, long[] key) {
        System.arraycopy(entries, entry * stride, key, 0, keyLongs);
    }

    /** Changes an entry, which can then no longer be found by its key. */
    void rewrite(int entry, long[] key, long loss) {
        System.arraycopy(key, 0, entries, entry * stride, keyLongs);
        entries[entry * stride + keyLongs] = loss;
    }

    long link(int entry) {
        return entries[entry * stride + keyLongs + 1];
    }

    void relink(int entry, long link) {
        entries[entry * stride + keyLongs + 1] = link;
    }

    void add(long[] key, long loss, long link, Budget budget) {
        if (2 * size == index.length) {
            grow(budget);
        }
        int slot = slotOf(key, 0);
        if (index[slot] == 0) {
            System.arraycopy(key, 0, entries, size * stride, keyLongs);
            index[slot] = ++size;
        } else if (loss(index[slot] - 1) <= loss) {
            return;
        }
        entries[index[slot] * stride - 2] = loss;
        entries[index[slot] * stride - 1] = link;
    }

    long bytes() {
        return (long) entries.length * Long.BYTES + (long) index.length * Integer.BYTES;
    }

    private int slotOf(long[] keys, int at) {
        long hash = 0;
        for (int word = 0; word < keyLongs; word++) {
            hash = (Long.rotateLeft(hash, 29) + keys[at + word]) * KeyIds.HASH_MULTIPLIER;
        }
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(index.length - 1L));
        while (index[slot] != 0 && !hasKey((index[slot] - 1) * stride, keys, at)) {
            slot = (slot + 1) & (index.length - 1);
        }
        return slot;
    }

    private boolean hasKey(int own, long[] keys, int at) {
        long differences = 0;
        for (int word = 0; word < keyLongs; word++) {
            differences |= entries[own + word] ^ keys[at + word];
        }
        return differences == 0;
    }

    private void grow(Budget budget) {
        int capacity = Math.max(FIRST_CAPACITY, 2 * size);
        long before = bytes();
        budget.reserve((long) capacity * (stride + 1) * Long.BYTES);
        entries = Arrays.copyOf(entries, capacity * stride);
        index = new int[2 * capacity];
        budget.release(before);
        for (int entry = 0; entry < size; entry++) {
            index[slotOf(entries, entry * stride)] = entry + 1;
            budget.spend(2);
        }
    }
}
