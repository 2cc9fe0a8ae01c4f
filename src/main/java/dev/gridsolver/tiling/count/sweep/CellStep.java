package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.tiling.model.CopyCounter;
import dev.gridsolver.tiling.model.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of backtracking, on a frontier's key: if the item is covered already, pass on; if not, it is the first
 * uncovered cell, so try each option that begins there. Move 0 is the pass, and move k+1 is option k.
 */
public final class CellStep {

    public static final int PASS = 0;
    public static final int NO_MOVE = -1;

    /** The length of the keys that it reads and writes. */
    public final int words;

    private final List<Option> options;
    private final Quotas quotas;
    private final long cellsAfter;
    private final int ownWord;
    private final long ownBit;

    /** For each option, {@link #words} longs with the flags of its other items. */
    private final long[] masks;

    /** For keys of one long with counters, how each move changes them. */
    private final Quotas.@Nullable Changes changes;

    /** An item that is {@code optional} keeps its flag, and has one more move, which lays nothing. */
    CellStep(
            int item,
            boolean optional,
            List<Option> options,
            int[] flagOfItem,
            int words,
            Quotas quotas,
            long cellsAfter) {
        this.options = options;
        this.words = words;
        this.quotas = quotas;
        this.cellsAfter = cellsAfter;
        ownWord = Math.max(0, flagOfItem[item]) / Long.SIZE;
        ownBit = flagOfItem[item] < 0 || optional ? 0 : 1L << flagOfItem[item];
        masks = new long[(options.size() + (optional ? 1 : 0)) * words];
        for (int index = 0; index < options.size(); index++) {
            for (int other : options.get(index).items()) {
                if (other != item || optional) {
                    masks[index * words + flagOfItem[other] / Long.SIZE] |= 1L << flagOfItem[other];
                }
            }
        }
        changes = words == 1 && quotas.bits() > 0 ? quotas.changesBy(options) : null;
    }

    public Option option(int move) {
        return options.get(move - 1);
    }

    /** The units of work that trying every move on one frontier costs. */
    public int work() {
        return 2 + masks.length / 4;
    }

    /** For a key of one long: 1 if its item is covered already, else 0. */
    public int passes(long key) {
        return Long.bitCount(key & ownBit);
    }

    /** The flags that it reads or writes, for keys of one long. */
    public long touchedFlags() {
        long flags = ownBit;
        for (long mask : masks) {
            flags |= mask;
        }
        return flags;
    }

    /** The first legal move after {@code previous}, or {@link #NO_MOVE}. Writes the key that it leads to. */
    public int nextMove(long[] key, int previous, long[] successor) {
        if ((key[ownWord] & ownBit) != 0) {
            return previous == NO_MOVE && pass(key, successor) ? PASS : NO_MOVE;
        }
        long firstWord = key[0];
        for (int index = Math.max(0, previous), at = index * words; at < masks.length; index++, at += words) {
            if ((firstWord & masks[at]) == 0 && place(index, key, successor)) {
                return index + 1;
            }
        }
        return NO_MOVE;
    }

    /** The most moves that one key can have. */
    public int maxMoves() {
        return Math.max(1, masks.length / words);
    }

    /** For a key of one long: writes the key that each legal move leads to, and returns how many there are. */
    public int successors(long key, long[] successors) {
        int found = 0;
        if ((key & ownBit) != 0) {
            successors[found] = key ^ ownBit;
            found += quotas.canBeMet(successors, cellsAfter) ? 1 : 0;
        } else if (changes != null) {
            for (int index = 0; index < options.size(); index++) {
                long faults = (key & masks[index]) | excess(key, index);
                successors[found] = after(key, index);
                found += (int) (((faults - 1) & ~faults) >>> 63);
            }
            found = keepThoseThatCanMeetQuotas(key, successors, null, found);
        } else {
            // No branch, since the processor could not guess which options fit.
            for (long mask : masks) {
                long overlap = key & mask;
                successors[found] = key | mask;
                found += (int) (((overlap - 1) & ~overlap) >>> 63);
            }
        }
        return found;
    }

    int options() {
        return options.size();
    }

    /** The bits of a key of one long, any of which rules an option out. */
    long blockersOf(int index) {
        return masks[index] | (changes == null ? 0 : changes.blockersOf(index));
    }

    /** 1 if an option would pass its piece's {@code max}, else 0. */
    long excess(long key, int index) {
        return changes == null ? 0 : changes.excess(key, index);
    }

    long after(long key, int index) {
        return (key | masks[index]) + (changes == null ? 0 : changes.increment(key, index));
    }

    int keepThoseThatCanMeetQuotas(long key, long[] successors, int @Nullable [] moves, int count) {
        return quotas.keepThoseThatCanBeMet(key, successors, moves, count, cellsAfter);
    }

    private boolean pass(long[] key, long[] successor) {
        successor[0] = key[0];
        for (int word = 1; word < words; word++) {
            successor[word] = key[word];
        }
        successor[ownWord] ^= ownBit;
        return quotas.canBeMet(successor, cellsAfter);
    }

    private boolean place(int index, long[] key, long[] successor) {
        successor[0] = key[0] | masks[index * words];
        for (int word = 1; word < words; word++) {
            if ((key[word] & masks[index * words + word]) != 0) {
                return false;
            }
            successor[word] = key[word] | masks[index * words + word];
        }
        if (quotas.bits() == 0) {
            return true;
        }
        Option option = options.get(index);
        CopyCounter counter = quotas.counter(option.piece());
        return (counter == null || counter.add(successor, option.copies())) && quotas.canBeMet(successor, cellsAfter);
    }
}
