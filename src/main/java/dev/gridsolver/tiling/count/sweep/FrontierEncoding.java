package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.SweepOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * Turns each item of a {@link SweepOrder} into a {@link CellStep} on frontier keys. A key says which items ahead are
 * covered already. An item holds a flag, one bit of the key, from the first option that can reach it until its own
 * step, so keys are as wide as the frontier, whatever the order of the cells:
 *
 * <pre>
 *   bit 0 ... counters of limited pieces ... | flags ...     (on into further longs as needed)
 * </pre>
 */
public final class FrontierEncoding {

    final SweepOrder order;
    final Quotas quotas;
    /** From this item on, the steps are those of a middle: see {@link #upTo}. */
    private final int middle;

    private final int end;
    private final boolean leavesDeadCells;
    private final int[] flagOfItem;
    /** The step that gave each item its flag. */
    private final int[] flaggedAt;

    private final long[] touchedBy;
    private final BitSet takenFlags = new BitSet();

    private int itemsSeen;
    private int longestReach;
    private int words;

    public FrontierEncoding(SweepOrder order) {
        this(order, order.items(), order.items());
    }

    private FrontierEncoding(SweepOrder order, int middle, int end) {
        this.order = order;
        this.middle = middle;
        this.end = end;
        leavesDeadCells = !order.hasShortPieces();
        quotas = new Quotas(order.pieces(), order.model().region().size());
        flagOfItem = new int[order.items()];
        Arrays.fill(flagOfItem, -1);
        touchedBy = new long[order.items()];
        flaggedAt = new int[order.items()];
        Arrays.fill(flaggedAt, Integer.MAX_VALUE);
        words = quotas.bits() / Long.SIZE + 1;
    }

    /**
     * The steps of a sweep that is to meet one from the other end. It lays only the options that lie before
     * {@code end}. The items from {@code middle} on may be left to the other sweep, and keep their flags to tell which
     * were.
     */
    public static FrontierEncoding upTo(SweepOrder order, int middle, int end) {
        return new FrontierEncoding(order, middle, end);
    }

    public int count() {
        return flagOfItem.length;
    }

    boolean fitsOneLong() {
        return words == 1;
    }

    boolean hasCounters() {
        return quotas.bits() > 0;
    }

    /** The counters' bits in a key of one long. */
    public long counterBits() {
        return (1L << quotas.bits()) - 1;
    }

    /** The step of any item already seen, or of the next. */
    public CellStep at(int item, Budget budget) {
        List<Option> options = order.optionsAt(item, budget);
        if (item >= middle) {
            options.removeIf(option -> option.lastItem() >= end);
        }
        if (item == itemsSeen) {
            assignFlags(item, options);
            itemsSeen++;
        }
        budget.spend((long) options.size() * words / 8);
        CellStep step = new CellStep(item, item >= middle, options, flagOfItem, words, quotas, order.cellsAfter(item));
        touchedBy[item] = step.touchedFlags();
        return step;
    }

    /** The bits of a key that these steps read or write; all, once keys are longer than a long. */
    public long touchedFlags(int from, int to, Budget budget) {
        assignFlagsBefore(to, budget);
        long flags = counterBits();
        for (int item = from; item < to; item++) {
            flags |= touchedBy[item];
        }
        return words > 1 ? -1 : flags;
    }

    /**
     * A test of whether a key before the step of {@code from} may lead to one of the targets, which are keys before the
     * step of {@code to}. It looks at first longs only. The flags that no step between touches must agree. A flag that
     * is still held then can only have been set, and a counter can only have risen.
     */
    public LongPredicate leadsTo(long[] targets, int from, int to, Budget budget) {
        long untouched = ~touchedFlags(from, to, budget);
        long lasting = IntStream.rangeClosed(to, from + mostAhead(from))
                .filter(ahead -> flagOfItem[ahead] < Long.SIZE)
                .mapToLong(ahead -> flagBefore(from, ahead))
                .reduce(0, (all, flag) -> all | flag);
        long[] counters = quotas.fieldsInFirstWord();
        return key -> {
            for (long target : targets) {
                if (((key ^ target) & untouched) == 0
                        && (key & lasting & ~target) == 0
                        && Quotas.areAtMost(key, target, counters)) {
                    return true;
                }
            }
            return false;
        };
    }

    /** How far ahead the items lie that have a flag before an item's step, the nearest first. */
    int[] flaggedAhead(int item, Budget budget) {
        assignFlagsBefore(item, budget);
        budget.spend(16 + mostAhead(item) / 4);
        return IntStream.rangeClosed(0, mostAhead(item))
                .filter(ahead -> flaggedAt[item + ahead] < item)
                .toArray();
    }

    /**
     * Turns a key before the step of {@code from} into the key of the same frontier before the step of {@code to}. The
     * two items must have the same {@link #flaggedAhead}.
     */
    LongUnaryOperator shift(int from, int to, Budget budget) {
        assignFlagsBefore(to, budget);
        long[] shifted = new long[Long.SIZE];
        for (int ahead : flaggedAhead(from, budget)) {
            shifted[flagOfItem[from + ahead]] = flagBefore(to, to + ahead);
        }
        return key -> {
            long bits = 0;
            for (long rest = key; rest != 0; rest &= rest - 1) {
                bits |= shifted[Long.numberOfTrailingZeros(rest)];
            }
            return bits;
        };
    }

    /**
     * The first item that may not be passed without its step: one of a middle, or the last, which checks the limits on
     * use.
     */
    int firstNotToSkip() {
        return Math.min(middle, count() - 1);
    }

    /**
     * Whether looking for {@link DeadCells} pays. Pieces that reach only the next row leave few, which die at once
     * anyway.
     */
    public boolean leavesDeadCells() {
        return leavesDeadCells;
    }

    /** The bit that an item ahead has in the keys before an item's step, or 0. */
    public long flagBefore(int item, int ahead) {
        return flaggedAt[ahead] < item ? 1L << flagOfItem[ahead] : 0;
    }

    /** Clears an item's flag in a key, and tells whether it was set. The items before it must have been passed. */
    boolean clearFlag(int item, long[] key) {
        int flag = flagOfItem[item];
        if (flag < 0 || (key[flag >>> 6] & (1L << flag)) == 0) {
            return false;
        }
        key[flag >>> 6] ^= 1L << flag;
        return true;
    }

    /** The longs in the longest key. From now on every step takes keys of that length. */
    int fixWords(Budget budget) {
        assignFlagsBefore(count(), budget);
        return words;
    }

    /** No item further ahead has a flag before this one's step. */
    int mostAhead(int item) {
        return Math.min(longestReach, count() - 1 - item);
    }

    private void assignFlagsBefore(int item, Budget budget) {
        while (itemsSeen < item) {
            at(itemsSeen, budget);
        }
    }

    private void assignFlags(int item, List<Option> options) {
        for (Option option : options) {
            for (int other : option.items()) {
                if ((other != item || item >= middle) && flagOfItem[other] < 0) {
                    flagOfItem[other] = takenFlags.nextClearBit(quotas.bits());
                    takenFlags.set(flagOfItem[other]);
                    flaggedAt[other] = item;
                    longestReach = Math.max(longestReach, other - item);
                    words = Math.max(words, flagOfItem[other] / Long.SIZE + 1);
                }
            }
        }
        if (flagOfItem[item] >= 0 && item < middle) {
            takenFlags.clear(flagOfItem[item]);
        }
    }
}
