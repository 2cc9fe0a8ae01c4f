package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.PieceType;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where the steps of a sweep come round again and again, as they do row after row on a long strip. */
final class Repeats {
    private static final int LONGEST_PERIOD = 256;
    private static final int ITEMS_BETWEEN_LOOKS = 16;
    private static final int BYTES_PER_KIND = 128;

    /**
     * An irregular board has countless kinds of item, so they are forgotten at this many. At worst that ends one
     * stretch early.
     */
    private static final int MOST_KINDS = 2 * LONGEST_PERIOD;

    /**
     * Blocks suit short pieces so well that a leap pays only on a narrow strip, and only over several times the usual
     * number of periods.
     */
    private static final int MOST_FLAGS_OF_SHORT_PIECES = 14;

    private static final int PERIODS_FACTOR_OF_SHORT_PIECES = 3;

    /** Whole periods from one item on. In each the steps, and the options over the cells that they reach, are alike. */
    record Stretch(int from, int period, int periods) {
        int end() {
            return from + period * periods;
        }
    }

    private final FrontierEncoding steps;
    private final int first;
    private final long leastPeriods;
    private final Budget budget;
    private final Map<IntBuffer, Integer> kinds = new HashMap<>();

    /**
     * From the first item on, as far as has been looked. Items with the same options ahead of them have the same kind.
     */
    private int[] kindOfItem = {};

    private int known;
    private int nextLook;
    private final MemoryAccount memory;

    Repeats(FrontierEncoding steps, int first, int leastPeriods, Budget budget) {
        this.steps = steps;
        this.first = first;
        this.leastPeriods = (long) leastPeriods * (steps.leavesDeadCells() ? 1 : PERIODS_FACTOR_OF_SHORT_PIECES);
        this.budget = budget;
        memory = budget.openAccount();
    }

    /**
     * A stretch that begins here and ends by {@code limit}. It looks only every few items, and never inside the last
     * stretch.
     */
    @Nullable
    Stretch from(int item, int limit) {
        int end = Math.min(limit, steps.firstNotToSkip());
        long longest = Math.min(LONGEST_PERIOD, (end - item) / leastPeriods);
        // What a counter allows depends on the cells that are left, and so differs from row to row.
        if (item < nextLook || longest <= 0 || steps.hasCounters()) {
            return null;
        }
        nextLook = item + ITEMS_BETWEEN_LOOKS;
        int[] reached = steps.flaggedAhead(item, budget);
        if (reached.length > (steps.leavesDeadCells() ? Long.SIZE : MOST_FLAGS_OF_SHORT_PIECES)) {
            return null;
        }
        int reach = Arrays.stream(reached).max().orElse(-1) + 1;
        // Pieces cover a multiple of this many cells, so no frontier comes back after any other number of steps.
        int unit = Math.max(
                1, steps.order.model().usablePieces().mapToInt(PieceType::size).reduce(0, Areas::gcd));
        for (int period = unit; period <= longest; period += unit) {
            int periods = (endOfLikeness(item, period, end) - reach - item) / period;
            if (periods >= leastPeriods && Arrays.equals(reached, steps.flaggedAhead(item + period, budget))) {
                nextLook = item + period * periods;
                return new Stretch(item, period, periods);
            }
        }
        return null;
    }

    /** Gives its memory back to the budget. */
    void discard() {
        memory.close();
    }

    /** The first item, from a period after this one on, whose kind is not that of the item a period before it. */
    private int endOfLikeness(int item, int period, int end) {
        int next = item + period;
        while (next < end && kindOf(next) == kindOf(next - period)) {
            next++;
        }
        budget.spend(1 + (next - item - period) / 4);
        return next;
    }

    private int kindOf(int item) {
        for (; first + known <= item; known++) {
            if (known == kindOfItem.length) {
                memory.reserve((known + LONGEST_PERIOD) * (long) Integer.BYTES);
                kindOfItem = Arrays.copyOf(kindOfItem, 2 * known + LONGEST_PERIOD);
            }
            kindOfItem[known] = classify(first + known);
        }
        return kindOfItem[item - first];
    }

    /** A kind is named after the first item that had it. */
    private int classify(int item) {
        if (kinds.size() == MOST_KINDS) {
            kinds.keySet().forEach(offsets -> memory.release(bytesOf(offsets)));
            kinds.clear();
        }
        return kinds.computeIfAbsent(optionsAsOffsets(item), offsets -> {
            memory.reserve(bytesOf(offsets));
            return item;
        });
    }

    private static long bytesOf(IntBuffer offsets) {
        return BYTES_PER_KIND + (long) offsets.capacity() * Integer.BYTES;
    }

    /** An item's options as distances from it, each after its length. Items whose steps are alike have equal ones. */
    private IntBuffer optionsAsOffsets(int item) {
        List<Option> options = steps.order.optionsAt(item, budget);
        int length = 0;
        for (Option option : options) {
            length += 1 + option.items().length;
        }
        IntBuffer offsets = IntBuffer.allocate(length);
        for (Option option : options) {
            offsets.put(option.items().length);
            for (int other : option.items()) {
                offsets.put(other - item);
            }
        }
        return offsets.flip();
    }
}
