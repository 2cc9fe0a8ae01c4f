package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;

/**
 * Tells, for many options at once, which of them a frontier rules out. Each entry is a bit, with the set of
 * <i>causes</i> (covered cells and used-up pieces) that block it. What each byte of the causes blocks is worked out
 * when it first occurs, so a frontier costs a few ORs of whole words.
 */
final class Blockers {
    private static final int BYTE_VALUES = 1 << Byte.SIZE;

    /** An entry is compared with at most so many before it. */
    private static final int MOST_COMPARED = 48;

    private final int causeLongs;

    /** By entry, the causes that block it. */
    private long[] causes = {};

    private int entries;
    private int words;

    /** First the entries that each single cause blocks. Then those that each tabulated byte of causes blocks. */
    private long[] blockedBy = {};

    private int longsInUse;

    /** By byte and value, its place in {@link #blockedBy}; or 0. */
    private final int[] placeOfByte;

    private long[] blocked = {};

    Blockers(int causeLongs, Budget budget) {
        this.causeLongs = causeLongs;
        budget.reserve((long) causeLongs * Long.BYTES * BYTE_VALUES * Integer.BYTES);
        placeOfByte = new int[causeLongs * Long.BYTES * BYTE_VALUES];
    }

    void clear() {
        entries = 0;
    }

    int size() {
        return entries;
    }

    /**
     * Adds an entry, unless it is redundant. It is if an entry from {@code first} on has a subset of its causes, and so
     * is open whenever this one is.
     */
    boolean addIfNew(long[] own, int first, Budget budget) {
        for (int entry = Math.max(first, entries - MOST_COMPARED); entry < entries; entry++) {
            long further = 0;
            for (int word = 0; word < causeLongs; word++) {
                further |= causes[entry * causeLongs + word] & ~own[word];
            }
            if (further == 0) {
                return false;
            }
        }
        causes = withCapacity((entries + 1) * causeLongs, causes, budget);
        System.arraycopy(own, 0, causes, entries++ * causeLongs, causeLongs);
        return true;
    }

    /** Ends the adding. */
    void index(Budget budget) {
        words = entries / Long.SIZE + 1;
        longsInUse = causeLongs * Long.SIZE * words;
        blockedBy = withCapacity(longsInUse, blockedBy, budget);
        blocked = withCapacity(words, blocked, budget);
        Arrays.fill(blockedBy, 0, longsInUse, 0);
        Arrays.fill(placeOfByte, 0);
        for (int at = 0; at < entries * causeLongs; at++) {
            int entry = at / causeLongs;
            for (long rest = causes[at]; rest != 0; rest &= rest - 1) {
                int cause = at % causeLongs * Long.SIZE + Long.numberOfTrailingZeros(rest);
                blockedBy[cause * words + (entry >>> 6)] |= 1L << entry;
            }
        }
        budget.spend(entries + (longsInUse + placeOfByte.length) / 32);
    }

    /** Finds what these causes block. */
    void apply(long[] present, Budget budget) {
        Arrays.fill(blocked, 0, words, 0);
        int bytes = 0;
        for (int at = 0; at < causeLongs * Long.BYTES; at++) {
            int value = (int) (present[at >>> 3] >>> (at * Byte.SIZE)) & 0xFF;
            if (value != 0) {
                int place = placeOfByte[at * BYTE_VALUES + value];
                addTo(blocked, 0, place == 0 ? tabulate(at, value, budget) : place);
                bytes++;
            }
        }
        budget.spend(1 + bytes * (8L + words) / 20);
    }

    /** The first entry from this one on that is not blocked. One without causes must follow. */
    int firstOpen(int from) {
        long open = ~blocked[from >>> 6] & (-1L << from);
        int word = from >>> 6;
        while (open == 0) {
            open = ~blocked[++word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(open);
    }

    private int tabulate(int at, int value, Budget budget) {
        int place = longsInUse;
        longsInUse += words;
        blockedBy = withCapacity(longsInUse, blockedBy, budget);
        Arrays.fill(blockedBy, place, longsInUse, 0);
        for (int rest = value; rest != 0; rest &= rest - 1) {
            addTo(blockedBy, place, (at * Byte.SIZE + Integer.numberOfTrailingZeros(rest)) * words);
        }
        budget.spend(2 + words / 4);
        placeOfByte[at * BYTE_VALUES + value] = place;
        return place;
    }

    private void addTo(long[] target, int to, int place) {
        long[] source = blockedBy;
        for (int word = 0; word < words; word++) {
            target[to + word] |= source[place + word];
        }
    }

    static long[] withCapacity(int length, long[] array, Budget budget) {
        if (length <= array.length) {
            return array;
        }
        budget.reserve((2L * length - array.length) * Long.BYTES);
        return Arrays.copyOf(array, 2 * length);
    }
}
