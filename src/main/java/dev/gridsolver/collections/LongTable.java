package dev.gridsolver.collections;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import java.util.Arrays;

/**
 * A hash table whose keys and values are runs of longs. Entries are numbered in the order in which they came, and lie
 * on small pages, which need no long run of free heap:
 *
 * <pre>
 *   page    key | value | key | value | ...
 * </pre>
 */
public class LongTable implements AutoCloseable {
    public static final int ABSENT = -1;

    private static final int PAGE_LONGS = 1 << 12;
    private static final long[] NO_PAGE = {};
    private static final long OBJECT_BYTES = 200;

    private final MemoryAccount memory;
    private long[][] pages = {NO_PAGE};
    /** Open addressing: an entry's number plus one, or 0. Only the first {@code 2^(64 - hashShift)} are in use. */
    private int[] index = {};

    private int hashShift;
    private int keyLongs;
    private int stride;
    /** A page holds two to this power of entries. */
    private int pageShift;

    private int size;

    /** It must be {@link #clear}ed before its first use. */
    public LongTable(Budget budget) {
        memory = budget.openAccount();
        memory.reserve(OBJECT_BYTES);
    }

    /** Empties it for entries of this form, and keeps its memory. */
    public void clear(int newKeyLongs, int valueLongs, int expectedSize) {
        keyLongs = newKeyLongs;
        stride = newKeyLongs + valueLongs;
        pageShift = Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, PAGE_LONGS / stride)));
        size = 0;
        rebuildIndex(Integer.highestOneBit(expectedSize + expectedSize / 4 + 1) * 4);
    }

    public final int size() {
        return size;
    }

    public final int keyLongs() {
        return keyLongs;
    }

    public final int valueLongs() {
        return stride - keyLongs;
    }

    public final long bytes() {
        return memory.bytes();
    }

    /** The entry with this key, or {@link #ABSENT}. */
    public final int find(long[] key) {
        return index[probe(key, 0)] - 1;
    }

    /** The entry with this key. A new one has a value of zeros. */
    public final int findOrAdd(long[] key) {
        int probe = probe(key, 0);
        if (index[probe] != 0) {
            return index[probe] - 1;
        }
        int entry = append(key);
        index[probe] = entry + 1;
        int capacity = 1 << (Long.SIZE - hashShift);
        if (size > capacity / 2) {
            rebuildIndex(2 * capacity);
        }
        return entry;
    }

    /** Adds an entry with a value of zeros, which cannot be found by its key. */
    public final int append(long[] key) {
        int number = size >>> pageShift;
        int at = keyAt(size);
        if (number == pages.length || pages[number].length < at + stride) {
            growPage(number, at + stride);
        }
        long[] page = pages[number];
        page[at] = key[0];
        page[at + 1] = 0;
        for (int word = 1; word < stride && stride > 2; word++) {
            page[at + word] = word < keyLongs ? key[word] : 0;
        }
        return size++;
    }

    /** Copies an entry's key to the start of an array, whose further words it leaves alone. */
    public final void readKey(int entry, long[] key) {
        long[] page = page(entry);
        int at = keyAt(entry);
        key[0] = page[at];
        for (int word = 1; word < keyLongs; word++) {
            key[word] = page[at + word];
        }
    }

    /** The entry can then no longer be found by its key. */
    public final void writeKey(int entry, long[] key) {
        System.arraycopy(key, 0, page(entry), keyAt(entry), keyLongs);
    }

    public final long firstWord(int entry) {
        return page(entry)[keyAt(entry)];
    }

    public final long value(int entry, int word) {
        return page(entry)[valueAt(entry) + word];
    }

    public final void setValue(int entry, int word, long value) {
        page(entry)[valueAt(entry) + word] = value;
    }

    /** The array that holds an entry's value, from {@link #valueAt} on. */
    public final long[] page(int entry) {
        return pages[entry >>> pageShift];
    }

    public final int valueAt(int entry) {
        return keyAt(entry) + keyLongs;
    }

    /** Becomes a copy of another table. The copied entries cannot be found by their keys. */
    protected final void copyEntriesOf(LongTable other) {
        clear(other.keyLongs, other.valueLongs(), 0);
        pages = new long[(other.size >>> pageShift) + 1][];
        for (int page = 0; page < pages.length; page++) {
            int length = Math.min(1 << pageShift, other.size - (page << pageShift)) * stride;
            memory.reserve((long) length * Long.BYTES);
            pages[page] = length == 0 ? NO_PAGE : Arrays.copyOf(other.pages[page], length);
        }
        size = other.size;
    }

    /** Gives its memory back. It must not be used again. */
    @Override
    public final void close() {
        memory.close();
    }

    private int keyAt(int entry) {
        return (entry & ((1 << pageShift) - 1)) * stride;
    }

    /** The place in the index that has this key, or would. */
    private int probe(long[] keys, int at) {
        int probe = home(keys, at);
        while (index[probe] != 0 && !hasKey(index[probe] - 1, keys, at)) {
            probe = (probe + 1) & (int) (-1L >>> hashShift);
        }
        return probe;
    }

    private int home(long[] keys, int at) {
        long hash = keys[at] * KeyIds.HASH_MULTIPLIER;
        for (int word = 1; word < keyLongs; word++) {
            hash = (Long.rotateLeft(hash, 29) + keys[at + word]) * KeyIds.HASH_MULTIPLIER;
        }
        return (int) (hash >>> hashShift);
    }

    private boolean hasKey(int entry, long[] keys, int at) {
        long[] page = page(entry);
        int own = keyAt(entry);
        long differences = page[own] ^ keys[at];
        for (int word = 1; word < keyLongs; word++) {
            differences |= page[own + word] ^ keys[at + word];
        }
        return differences == 0;
    }

    private void growPage(int number, int needed) {
        if (number == pages.length) {
            pages = Arrays.copyOf(pages, 2 * number);
            Arrays.fill(pages, number, 2 * number, NO_PAGE);
        }
        // Most tables stay small, so the first page starts tiny.
        int length = Math.min(stride << pageShift, number == 0 ? 4 * needed : Integer.MAX_VALUE);
        memory.reserve((long) (length - pages[number].length) * Long.BYTES);
        pages[number] = Arrays.copyOf(pages[number], length);
    }

    private void rebuildIndex(int capacity) {
        if (capacity > index.length) {
            memory.reserve((long) (capacity - index.length) * Integer.BYTES);
            index = new int[0]; // lets the collector take the old one first
            index = new int[capacity];
        } else {
            Arrays.fill(index, 0, capacity, 0);
        }
        hashShift = Long.numberOfLeadingZeros(capacity - 1L);
        for (int entry = 0; entry < size; entry++) {
            int probe = home(page(entry), keyAt(entry));
            while (index[probe] != 0) {
                probe = (probe + 1) & (capacity - 1);
            }
            index[probe] = entry + 1;
        }
    }
}
