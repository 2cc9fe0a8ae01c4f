package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Placement;
import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns each item of a {@link Cover} into a {@link CellStep} on frontier keys. A key says which items ahead are covered
 * already. An item holds a slot, one bit of the key, from the first placement that can reach it until its own step, so
 * keys are as wide as the frontier, whatever the order of the cells:
 *
 * <pre>
 *   bit 0 ... counters of limited pieces ... | slots ...     (on into further longs as needed)
 * </pre>
 */
public final class FrontierEncoding {

    private final Cover cover;
    private final Quotas quotas;
    /** From this item on, the steps are those of a middle: see {@link #upTo}. */
    private final int middle;

    private final int end;
    private final boolean leavesDeadCells;
    private final int[] slotOfItem;
    /** The step that gave each item its slot. */
    private final int[] slottedAt;

    private final long[] touchedBy;
    private final BitSet takenSlots = new BitSet();
    private int @Nullable [] lastItemOfPiece;
    private int itemsSeen;
    private int longestReach;
    private int words;

    public FrontierEncoding(Cover cover) {
        this(cover, cover.items(), cover.items());
    }

    private FrontierEncoding(Cover cover, int middle, int end) {
        this.cover = cover;
        this.middle = middle;
        this.end = end;
        leavesDeadCells = !cover.hasShortPieces();
        quotas = new Quotas(cover.pieces(), cover.puzzle().region().size());
        slotOfItem = new int[cover.items()];
        Arrays.fill(slotOfItem, -1);
        touchedBy = new long[cover.items()];
        slottedAt = new int[cover.items()];
        Arrays.fill(slottedAt, Integer.MAX_VALUE);
        words = quotas.bits() / Long.SIZE + 1;
    }

    /**
     * The steps of a sweep that is to meet one from the other end. It lays only the placements that lie before {@code end}. The
     * items from {@code middle} on may be left to the other sweep, and keep their slots to tell which were.
     */
    public static FrontierEncoding upTo(Cover cover, int middle, int end) {
        return new FrontierEncoding(cover, middle, end);
    }

    public int count() {
        return slotOfItem.length;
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
        List<Placement> placements = cover.placementsAt(item, budget);
        if (item >= middle) {
            placements.removeIf(placement -> placement.lastItem() >= end);
        }
        if (item == itemsSeen) {
            assignSlots(item, placements);
            itemsSeen++;
        }
        budget.spend((long) placements.size() * words / 8);
        CellStep step =
                new CellStep(item, item >= middle, placements, slotOfItem, words, quotas, cover.cellsAfter(item));
        touchedBy[item] = step.touchedSlots();
        return step;
    }

    /** The bits of a key that these steps read or write; all, once keys are longer than a long. */
    public long touchedSlots(int from, int to, Budget budget) {
        assignSlotsBefore(to, budget);
        long slots = counterBits();
        for (int item = from; item < to; item++) {
            slots |= touchedBy[item];
        }
        return words > 1 ? -1 : slots;
    }

    /** An item's placements as distances from it, each after its length. Items whose steps are alike have equal ones. */
    IntBuffer placementsAsOffsets(int item, Budget budget) {
        List<Placement> placements = cover.placementsAt(item, budget);
        int length = 0;
        for (Placement placement : placements) {
            length += 1 + placement.items().length;
        }
        IntBuffer offsets = IntBuffer.allocate(length);
        for (Placement placement : placements) {
            offsets.put(placement.items().length);
            for (int other : placement.items()) {
                offsets.put(other - item);
            }
        }
        return offsets.flip();
    }

    /** The greatest common divisor of the pieces' sizes. */
    int commonDivisorOfSizes() {
        return cover.pieces().stream()
                .map(piece -> BigInteger.valueOf(piece.size()))
                .reduce(BigInteger::gcd)
                .map(BigInteger::intValue)
                .orElse(1);
    }

    /** How far ahead the items lie that have a slot before an item's step, the nearest first. */
    int[] slottedAhead(int item, Budget budget) {
        assignSlotsBefore(item, budget);
        budget.spend(16 + mostAhead(item) / 4);
        return IntStream.rangeClosed(0, mostAhead(item))
                .filter(ahead -> slottedAt[item + ahead] < item)
                .toArray();
    }

    /** Turns a key before one item's step into that of the same frontier before another's, which has the same {@link #slottedAhead}. */
    LongUnaryOperator shift(int from, int to, Budget budget) {
        assignSlotsBefore(to, budget);
        long[] shifted = new long[Long.SIZE];
        for (int ahead : slottedAhead(from, budget)) {
            shifted[slotOfItem[from + ahead]] = slotBefore(to, to + ahead);
        }
        return key -> {
            long bits = 0;
            for (long rest = key; rest != 0; rest &= rest - 1) {
                bits |= shifted[Long.numberOfTrailingZeros(rest)];
            }
            return bits;
        };
    }

    /** The first item that may not be passed without its step: one of a middle, or the last, which checks the limits on use. */
    int firstNotToSkip() {
        return Math.min(middle, count() - 1);
    }

    /** Whether looking for {@link DeadCells} pays. Pieces that reach only the next row leave few, which die at once anyway. */
    public boolean leavesDeadCells() {
        return leavesDeadCells;
    }

    /** The test of some slots, in the keys that an item's step reads. The steps before it must have been seen. */
    public DeadCells deadCellsBefore(int item, long watched, Budget budget) {
        if (words > 1) {
            return DeadCells.UNKNOWN;
        }
        LongStream.Builder slots = LongStream.builder();
        List<long[]> placements = new ArrayList<>();
        for (int ahead = item; ahead <= item + mostAhead(item); ahead++) {
            long slot = slotBefore(item, ahead);
            long[] blockers = (slot & watched) == 0 ? null : blockersOf(ahead, item, budget);
            // A placement that reaches no other slot always fits.
            if (blockers != null && blockers.length < Long.SIZE && (blockers.length != 1 || blockers[0] != 0)) {
                slots.add(slot);
                placements.add(blockers);
            }
        }
        budget.spend(1024 + mostAhead(item) / 4);
        return new DeadCells(slots.build().toArray(), placements);
    }

    /** The counters, of one bit each, of the pieces that must be used and have no placement after this item. */
    long overdueAfter(int item, Budget budget) {
        if (lastItemOfPiece == null) {
            lastItemOfPiece = new int[cover.pieces().size()];
            for (int at = 0; at < count() && hasCounters(); at++) {
                for (Placement placement : cover.placementsAt(at, budget)) {
                    lastItemOfPiece[placement.piece()] = at;
                }
            }
        }
        long overdue = 0;
        for (int piece = 0; piece < lastItemOfPiece.length; piece++) {
            Quotas.Counter counter = quotas.counter(piece);
            if (counter != null
                    && counter.full() == 1
                    && counter.piece().min() == 1
                    && lastItemOfPiece[piece] <= item) {
                overdue |= 1L << counter.shift();
            }
        }
        return overdue;
    }

    private long[] blockersOf(int ahead, int item, Budget budget) {
        List<Placement> placements = cover.placementsOver(ahead, item, budget);
        long[] slots = new long[placements.size()];
        for (int index = 0; index < slots.length; index++) {
            for (int other : placements.get(index).items()) {
                slots[index] |= other == ahead ? 0 : slotBefore(item, other);
            }
        }
        return DeadCells.smallest(slots);
    }

    /** The bit that an item ahead has in the keys before an item's step, or 0. */
    public long slotBefore(int item, int ahead) {
        return slottedAt[ahead] < item ? 1L << slotOfItem[ahead] : 0;
    }

    /** No item further ahead has a slot before this one's step. */
    private int mostAhead(int item) {
        return Math.min(longestReach, count() - 1 - item);
    }

    private void assignSlotsBefore(int item, Budget budget) {
        while (itemsSeen < item) {
            at(itemsSeen, budget);
        }
    }

    private void assignSlots(int item, List<Placement> placements) {
        for (Placement placement : placements) {
            for (int other : placement.items()) {
                if ((other != item || item >= middle) && slotOfItem[other] < 0) {
                    slotOfItem[other] = takenSlots.nextClearBit(quotas.bits());
                    takenSlots.set(slotOfItem[other]);
                    slottedAt[other] = item;
                    longestReach = Math.max(longestReach, other - item);
                    words = Math.max(words, slotOfItem[other] / Long.SIZE + 1);
                }
            }
        }
        if (slotOfItem[item] >= 0 && item < middle) {
            takenSlots.clear(slotOfItem[item]);
        }
    }
}
