package dev.gridsolver.collections;

import java.util.Arrays;

/** Numbers distinct longs from 0, in the order in which they come. */
public final class KeyIds {

    /** 2^64 over the golden ratio: the top bits of a product with it make a good hash. */
    public static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    public static final int BYTES_PER_KEY = Long.BYTES + 2 * Integer.BYTES;

    private long[] keys;
    private int[] table;
    private int size;

    public KeyIds(int expected) {
        allocate(expected);
    }

    /** The key's number, which is {@link #size} if it is new. */
    public int idOf(long key) {
        int probe = probeOf(key);
        if (table[probe] != 0) {
            return table[probe] - 1;
        }
        keys[size++] = key;
        table[probe] = size;
        if (size == keys.length) {
            grow();
        }
        return size - 1;
    }

    /** The key's number, or -1. */
    public int find(long key) {
        return table[probeOf(key)] - 1;
    }

    public int size() {
        return size;
    }

    public long key(int id) {
        return keys[id];
    }

    public long[] keys() {
        return Arrays.copyOf(keys, size);
    }

    /** Empties it, and lets a table go that is far too large for about this many keys. */
    public void clear(int expected) {
        if (keys.length > 16 * (expected + 16)) {
            allocate(expected);
        } else {
            Arrays.fill(table, 0);
        }
        size = 0;
    }

    private void allocate(int expected) {
        keys = new long[Integer.highestOneBit(expected + 1) * 2];
        table = new int[2 * keys.length];
    }

    private int probeOf(long key) {
        int probe = (int) ((key * HASH_MULTIPLIER) >>> Long.numberOfLeadingZeros(table.length - 1L));
        while (table[probe] != 0 && keys[table[probe] - 1] != key) {
            probe = (probe + 1) & (table.length - 1);
        }
        return probe;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * size);
        table = new int[2 * keys.length];
        for (int id = 0; id < size; id++) {
            table[probeOf(keys[id])] = id + 1;
        }
    }
}
