package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The frontiers between two steps, each with the number of ways to reach it. Adding a frontier that is there already
 * adds to its count: that is the merging which makes the cost follow the frontier's width, not the number of tilings.
 *
 * <p>An entry is its key's words and then its count's {@link Limbs}. Entries stay in the order in which they came, on
 * small pages that need no long run of free heap, and an entry's <i>address</i> is its page and its offset there.
 */
public final class FrontierCounts {

    public static final int END = -1;

    private static final int PAGE_BITS = 12;
    private static final int PAGE_LONGS = 1 << PAGE_BITS;
    private static final long[] NO_PAGE = {};
    private static final long OBJECT_BYTES = 160;

    /** At most 2^23 moves lead to a frontier, so a top limb below this cannot overflow in one step. */
    private static final long TOP_LIMB_LIMIT = 1L << 39;

    private final Budget budget;
    private long[][] pages = {NO_PAGE};
    private long bytes;

    /** Open addressing: an address plus one, or 0. Only the first {@code 2^(64 - hashShift)} are in use. */
    private int[] index = {};

    private int hashShift;
    private int words;
    private int limbs;
    private int size;
    private int freeAddress;
    private long topLimbBits;

    public FrontierCounts(Budget budget) {
        this.budget = budget;
        charge(OBJECT_BYTES);
    }

    /** The layer before the first step: one way to have covered nothing. */
    public static FrontierCounts start(Budget budget) {
        FrontierCounts layer = new FrontierCounts(budget);
        layer.clear(1, 1, 1);
        layer.add(new long[1], new long[] {1}, 0, 1);
        return layer;
    }

    /** Empties it for entries of this form, keeping its memory. */
    public void clear(int keyWords, int countLimbs, int expectedSize) {
        words = keyWords;
        limbs = countLimbs;
        size = 0;
        freeAddress = 0;
        topLimbBits = 0;
        rebuildIndex(Integer.highestOneBit(expectedSize + expectedSize / 4 + 1) * 4);
    }

    public int size() {
        return size;
    }

    public int words() {
        return words;
    }

    public int limbs() {
        return limbs;
    }

    /** Enough limbs for any count that one step can make of these. */
    int limbsAfterStep() {
        return topLimbBits < TOP_LIMB_LIMIT ? limbs : limbs + 1;
    }

    public long bytes() {
        return bytes;
    }

    public int first() {
        return size == 0 ? END : 0;
    }

    public int next(int address) {
        int next = addressAfter(address);
        return next == freeAddress ? END : next;
    }

    /** Copies an entry's key to the start of an array, whose further words it leaves alone. */
    public void readKey(int address, long[] key) {
        long[] page = page(address);
        key[0] = page[offset(address)];
        for (int word = 1; word < words; word++) {
            key[word] = page[offset(address) + word];
        }
    }

    public long limb(int address, int limb) {
        return page(address)[offset(address) + words + limb];
    }

    public BigInteger count(int address) {
        return Limbs.toBigInteger(page(address), offset(address) + words, limbs);
    }

    /** Adds the count of another layer's entry to that of a key. */
    public void add(long[] key, FrontierCounts source, int address) {
        add(key, source.page(address), offset(address) + source.words, source.limbs);
    }

    /** Adds a count to that of a key, and returns the key's address. */
    public int add(long[] key, long[] count, int from, int countLimbs) {
        int slot = slotOf(key);
        int address = index[slot] == 0 ? insert(key, slot) : index[slot] - 1;
        long[] page = page(address);
        int at = offset(address) + words;
        Limbs.add(count, from, countLimbs, page, at, limbs);
        topLimbBits |= page[at + limbs - 1];
        return address;
    }

    /** Adds a key of one long that is known to be new, with a count of as many limbs. It cannot be found afterwards. */
    public void append(long key, long[] count) {
        int address = allocate();
        long[] page = page(address);
        page[offset(address)] = key;
        for (int limb = 0; limb < limbs; limb++) {
            page[offset(address) + 1 + limb] = count[limb];
        }
        topLimbBits |= count[limbs - 1];
    }

    /** Adds an entry's count to one with at least as many limbs. */
    void addCountTo(int address, long[] count) {
        Limbs.add(page(address), offset(address) + words, limbs, count, 0, count.length);
    }

    /** The sum of all the counts. */
    public BigInteger total() {
        BigInteger total = BigInteger.ZERO;
        for (int address = first(); address != END; address = next(address)) {
            total = total.add(count(address));
            budget.spend(8 + limbs);
        }
        return total;
    }

    public long firstWord(int address) {
        return page(address)[offset(address)];
    }

    /** A key's address, or {@link #END}. */
    public int find(long[] key) {
        return index[slotOf(key)] - 1;
    }

    /** A copy that can only be read in order. */
    public FrontierCounts snapshot() {
        FrontierCounts copy = new FrontierCounts(budget);
        copy.pages = new long[(freeAddress >>> PAGE_BITS) + 1][];
        for (int page = 0; page < copy.pages.length; page++) {
            int length = page < copy.pages.length - 1 ? pages[page].length : offset(freeAddress);
            copy.charge((long) length * Long.BYTES);
            copy.pages[page] = length == 0 ? NO_PAGE : Arrays.copyOf(pages[page], length);
            budget.spend(length / 8);
        }
        copy.words = words;
        copy.limbs = limbs;
        copy.size = size;
        copy.freeAddress = freeAddress;
        copy.topLimbBits = topLimbBits;
        return copy;
    }

    /** Gives its memory back to the budget. It must not be used again. */
    public void discard() {
        charge(-bytes);
    }

    private int slotOf(long[] key) {
        long hash = key[0] * KeyIds.HASH_MULTIPLIER;
        for (int word = 1; word < words; word++) {
            hash = (Long.rotateLeft(hash, 29) + key[word]) * KeyIds.HASH_MULTIPLIER;
        }
        int slot = (int) (hash >>> hashShift);
        while (index[slot] != 0 && !hasKey(index[slot] - 1, key)) {
            slot = (slot + 1) & (int) (-1L >>> hashShift);
        }
        return slot;
    }

    private boolean hasKey(int address, long[] key) {
        long[] page = page(address);
        int at = offset(address);
        return page[at] == key[0] && (words == 1 || Arrays.equals(page, at, at + words, key, 0, words));
    }

    private int insert(long[] key, int slot) {
        int address = allocate();
        int at = offset(address);
        int end = at + words + limbs;
        long[] page = page(address);
        page[at] = key[0];
        page[at + 1] = 0;
        if (end > at + 2) {
            System.arraycopy(key, 0, page, at, words);
            Arrays.fill(page, at + words, end, 0);
        }
        index[slot] = address + 1;
        int capacity = 1 << (Long.SIZE - hashShift);
        if (size > capacity / 2) {
            rebuildIndex(2 * capacity);
        }
        return address;
    }

    private int allocate() {
        int address = freeAddress;
        int end = offset(address) + words + limbs;
        if (address >>> PAGE_BITS == pages.length || page(address).length < end) {
            growPage(address >>> PAGE_BITS, end);
        }
        freeAddress = addressAfter(address);
        size++;
        return address;
    }

    private void growPage(int number, int needed) {
        if (number == pages.length) {
            pages = Arrays.copyOf(pages, 2 * number);
            Arrays.fill(pages, number, 2 * number, NO_PAGE);
        }
        // The first page starts tiny, and an entry longer than a page has one to itself.
        int length = Math.max(needed, number == 0 ? Math.min(PAGE_LONGS, 4 * needed) : PAGE_LONGS);
        charge((long) (length - pages[number].length) * Long.BYTES);
        pages[number] = Arrays.copyOf(pages[number], length);
    }

    private void rebuildIndex(int capacity) {
        if (capacity > index.length) {
            charge((long) (capacity - index.length) * Integer.BYTES);
            index = new int[0]; // lets the collector take the old one first
            index = new int[capacity];
        } else {
            Arrays.fill(index, 0, capacity, 0);
        }
        hashShift = Long.numberOfLeadingZeros(capacity - 1L);
        long[] key = new long[words];
        for (int address = first(); address != END; address = next(address)) {
            readKey(address, key);
            index[slotOf(key)] = address + 1;
            budget.spend(words);
        }
    }

    private int addressAfter(int address) {
        int stride = words + limbs;
        return offset(address) + 2 * stride <= PAGE_LONGS ? address + stride : (address | (PAGE_LONGS - 1)) + 1;
    }

    private long[] page(int address) {
        return pages[address >>> PAGE_BITS];
    }

    private static int offset(int address) {
        return address & (PAGE_LONGS - 1);
    }

    private void charge(long amount) {
        budget.reserve(amount);
        bytes += amount;
    }
}
