package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Finds the cells ahead of a frontier that are uncovered and that no option can cover any more. It serves keys of one
 * long, between two given steps.
 *
 * <p>Each cell has a field with a bit for each option that could still cover it, and a guard bit that stands for the
 * cell itself. Tables say which bits each byte of a key hits. Adding 1 to a field carries into its guard exactly when
 * every option is hit, so one addition tests all the cells of a word:
 *
 * <pre>
 *   ... | guard, options of the second cell | guard, options of the first cell |
 * </pre>
 */
public final class DeadCells {
    public static final DeadCells UNKNOWN = new DeadCells(new long[0], List.of());

    private static final int BYTE_VALUES = 1 << Byte.SIZE;

    private final int keyBytes;
    private final long[] guards;
    private final long[] lowestBits;
    private final long[][] hits;

    /** For each watched cell its flag, and the other flags of each option over it. */
    DeadCells(long[] flags, List<long[]> options) {
        long allFlags = 0;
        List<long[]> hitByFlag = new ArrayList<>();
        long[] guardBits = new long[flags.length];
        long[] lowBits = new long[flags.length];
        for (int cell = 0, bit = Long.SIZE; cell < flags.length; cell++) {
            if (bit + options.get(cell).length >= Long.SIZE) {
                hitByFlag.add(new long[Long.SIZE]);
                bit = 0;
            }
            int word = hitByFlag.size() - 1;
            lowBits[word] |= 1L << bit;
            for (long option : options.get(cell)) {
                allFlags |= mark(hitByFlag.get(word), option, bit++);
            }
            guardBits[word] |= 1L << bit;
            allFlags |= mark(hitByFlag.get(word), flags[cell], bit++);
        }
        keyBytes = Math.max(Integer.BYTES, Long.BYTES - Long.numberOfLeadingZeros(allFlags) / Byte.SIZE);
        guards = guardBits;
        lowestBits = lowBits;
        hits = hitByFlag.stream().map(this::tabulate).toArray(long[][]::new);
    }

    /** The test of some flags, in the keys that an item's step reads. The steps before it must have been seen. */
    public static DeadCells before(FrontierEncoding steps, int item, long watched, Budget budget) {
        if (!steps.fitsOneLong()) {
            return UNKNOWN;
        }
        LongStream.Builder flags = LongStream.builder();
        List<long[]> options = new ArrayList<>();
        for (int ahead = item; ahead <= item + steps.mostAhead(item); ahead++) {
            long flag = steps.flagBefore(item, ahead);
            long[] blockers = (flag & watched) == 0 ? null : blockersOf(steps, ahead, item, budget);
            // An option that reaches no other flag always fits.
            if (blockers != null && blockers.length < Long.SIZE && (blockers.length != 1 || blockers[0] != 0)) {
                flags.add(flag);
                options.add(blockers);
            }
        }
        budget.spend(1024 + steps.mostAhead(item) / 4);
        return new DeadCells(flags.build().toArray(), options);
    }

    private static long[] blockersOf(FrontierEncoding steps, int ahead, int item, Budget budget) {
        List<Option> options = steps.order.optionsOver(ahead, item, budget);
        long[] flags = new long[options.size()];
        for (int index = 0; index < flags.length; index++) {
            for (int other : options.get(index).items()) {
                flags[index] |= other == ahead ? 0 : steps.flagBefore(item, other);
            }
        }
        return smallest(flags);
    }

    /** Drops each option whose flags include all of another's. A key that blocks the other blocks it too. */
    private static long[] smallest(long[] options) {
        int kept = 0;
        for (int next = 0; next < options.length; next++) {
            long option = options[next];
            boolean needed = true;
            for (int at = kept - 1; at >= 0 && needed; at--) {
                needed = (options[at] & ~option) != 0;
                if (needed && (option & ~options[at]) == 0) {
                    options[at] = options[--kept];
                }
            }
            if (needed) {
                options[kept++] = option;
            }
        }
        return Arrays.copyOf(options, kept);
    }

    private static long mark(long[] hitByFlag, long flags, int bit) {
        for (long rest = flags; rest != 0; rest &= rest - 1) {
            hitByFlag[Long.numberOfTrailingZeros(rest)] |= 1L << bit;
        }
        return flags;
    }

    private long[] tabulate(long[] hitByFlag) {
        long[] table = new long[keyBytes * BYTE_VALUES];
        for (int at = 0; at < table.length; at++) {
            if (at % BYTE_VALUES != 0) {
                table[at] = table[at & (at - 1)]
                        | hitByFlag[at / BYTE_VALUES * Byte.SIZE + Integer.numberOfTrailingZeros(at)];
            }
        }
        return table;
    }

    /** The units of work that one test costs. */
    int work() {
        return hits.length / 2;
    }

    long bytes() {
        return (long) hits.length * keyBytes * BYTE_VALUES * Long.BYTES;
    }

    /** Drops the keys that have a dead cell from the first so many, and gives the number left. */
    public int dropFrom(long[] keys, int count) {
        int left = count;
        // Word by word and with no branch on the outcome, which the processor could not guess.
        for (int word = 0; word < hits.length && left > 0; word++) {
            int tested = left;
            left = 0;
            for (int index = 0; index < tested; index++) {
                long dead = deadAmong(hitBy(keys[index], word), word);
                keys[left] = keys[index];
                left += (int) (((dead - 1) & ~dead) >>> 63);
            }
        }
        return left;
    }

    int words() {
        return hits.length;
    }

    /** The guards of the dead cells in a word of which these bits are hit. */
    long deadAmong(long hit, int word) {
        return ((hit & ~guards[word]) + lowestBits[word]) & guards[word] & ~hit;
    }

    /** The bits of a word that a key hits. */
    long hitBy(long key, int word) {
        long[] table = hits[word];
        long hit = hitBy(key, 0, table) | hitBy(key, 1, table) | hitBy(key, 2, table) | hitBy(key, 3, table);
        for (int at = Integer.BYTES; at < keyBytes; at++) {
            hit |= hitBy(key, at, table);
        }
        return hit;
    }

    private static long hitBy(long key, int keyByte, long[] table) {
        return table[keyByte * BYTE_VALUES + ((int) (key >>> (keyByte * Byte.SIZE)) & 0xFF)];
    }
}
