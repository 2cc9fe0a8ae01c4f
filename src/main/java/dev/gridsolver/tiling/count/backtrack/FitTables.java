package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.SweepOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Tells which options fit, with no test for each. A <i>window</i> has a bit for each item from the first uncovered one
 * on. An item's options are the bits of a long, or of several <i>pages</i> if there are more than 64; a <i>move</i> is
 * page * 64 + bit. Tables say which of them each byte of the used pieces and of the window leaves possible, so a few
 * ANDs give those that fit:
 *
 * <pre>
 *   table of a page    used 0..7 | used 8..15 | ... | window 1..8 | window 9..16 | ...       (256 longs each)
 * </pre>
 */
final class FitTables {
    private static final int BYTE_VALUES = 1 << Byte.SIZE;
    private static final long OPTION_BYTES = 256;
    private static final int ITEMS_WORTH_LOOKING_AHEAD = 45;
    private static final int BYTES_TO_LOOK_AHEAD = 3;

    final int items;
    /** An item's pages run from its entry to the next item's. */
    final int[] firstPage;
    /** By item, its page if it has just one, as most do; else -1. */
    final int[] onlyPage;
    /** By move: the window that it covers, its piece as a bit, and the number of tilings that it stands for. */
    final long[] windows;

    final long[] pieceBits;
    final int[] weights;

    private final int pieceLongs;
    private final List<List<Option>> pages = new ArrayList<>();
    private final long[][] tables;

    /**
     * The order's {@link #spans} must be under 63.
     *
     * @param weightOf the tilings that an option stands for, by the {@link SymmetryBreaker}; 0 leaves it out
     * @param pivot the piece that every tiling uses and the breaker confines, or -1
     */
    FitTables(SweepOrder order, ToIntFunction<Option> weightOf, int pivot, Budget budget) {
        items = order.items();
        firstPage = new int[items + 1];
        int lastPivotItem = -1;
        int span = 0;
        for (int item = 0; item < items; item++) {
            // Under a symmetry, an option that brings images along would use its piece twice.
            List<Option> here = order.optionsAt(item, budget).stream()
                    .filter(option -> option.copies() == 1 && weightOf.applyAsInt(option) > 0)
                    .toList();
            budget.reserve(here.size() * OPTION_BYTES);
            for (int from = 0; from < here.size(); from += Long.SIZE) {
                pages.add(here.subList(from, Math.min(here.size(), from + Long.SIZE)));
            }
            firstPage[item + 1] = pages.size();
            for (Option option : here) {
                span = Math.max(span, option.lastItem() - item);
                lastPivotItem = option.piece() == pivot ? item : lastPivotItem;
            }
        }
        onlyPage = IntStream.rangeClosed(0, items)
                .map(item -> item < items && firstPage[item + 1] == firstPage[item] + 1 ? firstPage[item] : -1)
                .toArray();
        pieceLongs = Math.max(2, bytesFor(order.pieces().size())) * BYTE_VALUES;
        int tableLongs = pieceLongs + bytesFor(span) * BYTE_VALUES;
        budget.reserve(pages.size() * (tableLongs + 3L * Long.SIZE) * Long.BYTES);
        windows = new long[pages.size() * Long.SIZE];
        pieceBits = new long[windows.length];
        weights = new int[windows.length];
        tables = new long[pages.size()][];
        for (int item = 0; item < items; item++) {
            for (int page = firstPage[item]; page < firstPage[item + 1]; page++) {
                tables[page] = tabulate(
                        noteMoves(item, page, weightOf, tableLongs),
                        pages.get(page).size());
                // Past the pivot's last option, a branch that has not used it cannot finish.
                if (pivot >= 0 && item > lastPivotItem) {
                    requirePiece(tables[page], pivot);
                }
                budget.spend(tableLongs / 4);
            }
        }
        if (items >= ITEMS_WORTH_LOOKING_AHEAD) {
            ruleOutPockets(Math.min(bytesFor(span), BYTES_TO_LOOK_AHEAD), budget);
        }
    }

    /** By item, the furthest that an option reaches past it. */
    static IntStream spans(SweepOrder order, Budget budget) {
        return IntStream.range(0, order.items())
                .map(item -> order.optionsAt(item, budget).stream()
                                .mapToInt(Option::lastItem)
                                .max()
                                .orElse(item)
                        - item);
    }

    private static int bytesFor(int bits) {
        return (bits + Byte.SIZE - 1) / Byte.SIZE;
    }

    /** Notes a page's moves, and gives for each bit of the used pieces and the window the moves that it rules out. */
    private long[] noteMoves(int item, int page, ToIntFunction<Option> weightOf, int tableLongs) {
        long[] ruledOutBy = new long[tableLongs / BYTE_VALUES * Byte.SIZE];
        for (int bit = 0; bit < pages.get(page).size(); bit++) {
            int move = page * Long.SIZE + bit;
            Option option = option(move);
            weights[move] = weightOf.applyAsInt(option);
            pieceBits[move] = 1L << option.piece();
            ruledOutBy[option.piece()] |= 1L << bit;
            for (int other : option.items()) {
                windows[move] |= 1L << (other - item);
                if (other != item) {
                    ruledOutBy[pieceLongs / BYTE_VALUES * Byte.SIZE + other - item - 1] |= 1L << bit;
                }
            }
        }
        return ruledOutBy;
    }

    private static long[] tabulate(long[] ruledOutBy, int moves) {
        long[] table = new long[ruledOutBy.length / Byte.SIZE * BYTE_VALUES];
        for (int at = 0; at < table.length; at++) {
            int value = at % BYTE_VALUES;
            int lowestBit = at / BYTE_VALUES * Byte.SIZE + Integer.numberOfTrailingZeros(value);
            table[at] = value == 0 ? -1L >>> -moves : table[at & (at - 1)] & ~ruledOutBy[lowestBit];
        }
        return table;
    }

    /**
     * Also rules out each move that, with the covered items of one byte of the window, leaves an item of that byte for
     * which no option is left. The search pays nothing for that test.
     */
    private void ruleOutPockets(int bytes, Budget budget) {
        for (int item = 0; item < items; item++) {
            for (int page = firstPage[item]; page < firstPage[item + 1]; page++) {
                ruleOutPockets(item, page, bytes, budget);
            }
        }
    }

    private void ruleOutPockets(int item, int page, int bytes, Budget budget) {
        long[] movesOver = new long[Long.SIZE];
        for (int move = page * Long.SIZE; move < (page + 1) * Long.SIZE; move++) {
            for (long rest = windows[move]; rest != 0; rest &= rest - 1) {
                movesOver[Long.numberOfTrailingZeros(rest)] |= 1L << move;
            }
        }
        int watched = Math.min(bytes * Byte.SIZE, items - 1 - item);
        long[][] spoilers = spoilers(item, watched, movesOver);
        for (int ahead = 0; ahead < watched; ahead++) {
            // Each set of free items comes to stand for its subsets too.
            long[] spoilAll = spoilers[ahead];
            for (int bit = 1; bit < BYTE_VALUES; bit *= 2) {
                for (int free = bit; free < BYTE_VALUES; free = (free + 1) | bit) {
                    spoilAll[free] &= spoilAll[free ^ bit];
                }
            }
            int own = 1 << (ahead % Byte.SIZE);
            int lastEntry = pieceLongs + (ahead / Byte.SIZE + 1) * BYTE_VALUES - 1;
            for (int free = own; free < BYTE_VALUES; free = (free + 1) | own) {
                tables[page][lastEntry - free] &= ~spoilAll[free] | movesOver[ahead + 1];
            }
            budget.spend(BYTE_VALUES);
        }
    }

    /**
     * For each item ahead and each set of items in its byte: the moves that overlap all its options that cover exactly
     * that set within the byte.
     */
    private long[][] spoilers(int item, int watched, long[] movesOver) {
        long[][] spoilers = new long[watched][BYTE_VALUES];
        for (long[] ofItem : spoilers) {
            Arrays.fill(ofItem, -1);
        }
        for (int ahead = 0; ahead < watched; ahead++) {
            int first = item + 1 + ahead;
            for (int move = firstPage[first] * Long.SIZE; move < firstPage[first + 1] * Long.SIZE; move++) {
                long window = windows[move] << (ahead + 1);
                long overlapping = 0;
                for (long rest = window; rest != 0; rest &= rest - 1) {
                    overlapping |= movesOver[Long.numberOfTrailingZeros(rest)];
                }
                for (long rest = window >>> 1 & ((1L << watched) - 1); rest != 0; rest &= rest - 1) {
                    int over = Long.numberOfTrailingZeros(rest);
                    spoilers[over][(int) (window >>> (1 + over / Byte.SIZE * Byte.SIZE)) & 0xFF] &= overlapping;
                }
            }
        }
        return spoilers;
    }

    private static void requirePiece(long[] table, int piece) {
        for (int value = 0; value < BYTE_VALUES; value++) {
            table[piece / Byte.SIZE * BYTE_VALUES + value] &= -((value >>> (piece % Byte.SIZE)) & 1);
        }
    }

    Option option(int move) {
        return pages.get(move / Long.SIZE).get(move % Long.SIZE);
    }

    long fitting(int page, long window, long used) {
        long[] table = tables[page];
        long fitting = table[(int) used & 0xFF] & table[BYTE_VALUES + ((int) (used >>> Byte.SIZE) & 0xFF)];
        long rest = used >>> Short.SIZE;
        int at = 2 * BYTE_VALUES;
        for (; at < pieceLongs; at += BYTE_VALUES, rest >>>= Byte.SIZE) {
            fitting &= table[at + ((int) rest & 0xFF)];
        }
        for (rest = window >>> 1; at < table.length; at += BYTE_VALUES, rest >>>= Byte.SIZE) {
            fitting &= table[at + ((int) rest & 0xFF)];
        }
        return fitting;
    }
}
