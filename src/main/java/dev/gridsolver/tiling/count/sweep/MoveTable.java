package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CellStep} and the {@link DeadCells} after it, tabulated for many keys of one long. One look-up for each byte
 * of a key gives the options that it blocks, and the bits of the dead-cell test that it hits. What a move hits is known
 * beforehand, so its test needs no look-up:
 *
 * <pre>
 *   row of a byte's value    blocked options, 64 to a page | hits, in the dead cells' words
 * </pre>
 */
final class MoveTable {
    private static final int WORTH_A_TABLE = 1000;
    private static final int BYTE_VALUES = 1 << Byte.SIZE;

    final int rowLongs;

    private final CellStep step;
    private final DeadCells dead;
    private final long overdue;
    private final int pages;
    private final long[] rows;
    private final long[] hitsByMove;

    /** A key that lacks a bit of {@code overdue} after the step is dead too. */
    private MoveTable(CellStep step, DeadCells dead, long overdue) {
        this.step = step;
        this.dead = dead;
        this.overdue = overdue;
        pages = pagesOf(step);
        rowLongs = pages + dead.words();
        rows = new long[Long.BYTES * BYTE_VALUES * rowLongs];
        hitsByMove = new long[step.options() * dead.words()];
        for (int at = 0; at < hitsByMove.length; at++) {
            hitsByMove[at] = dead.hitBy(step.after(0, at / dead.words()), at % dead.words());
        }
        for (int bit = 0; bit < Long.SIZE; bit++) {
            tabulate(1L << bit, bit / Byte.SIZE);
        }
    }

    /** Writes the rows of the values whose highest bit this is. */
    private void tabulate(long bit, int keyByte) {
        int zero = rowOf(0, keyByte);
        int own = rowOf(bit, keyByte);
        for (int move = 0; move < step.options(); move++) {
            rows[own + move / Long.SIZE] |= (long) Long.bitCount(step.blockersOf(move) & bit) << move;
        }
        for (int word = 0; word < dead.words(); word++) {
            rows[own + pages + word] = dead.hitBy(bit, word);
        }
        for (int lower = rowLongs; lower < own - zero; lower += rowLongs) {
            for (int at = 0; at < rowLongs; at++) {
                rows[own + lower + at] = rows[own + at] | rows[zero + lower + at];
            }
        }
    }

    private static int pagesOf(CellStep step) {
        return (step.options() + Long.SIZE - 1) / Long.SIZE;
    }

    /** The table of an item's step, or null if it has too few frontiers to repay one. */
    static @Nullable MoveTable of(
            FrontierEncoding steps, CellStep step, int item, long frontiers, MemoryAccount memory, Budget budget) {
        if (frontiers < WORTH_A_TABLE || step.words > 1) {
            return null;
        }
        DeadCells dead = steps.leavesDeadCells() ? DeadCells.before(steps, item + 1, -1, budget) : DeadCells.UNKNOWN;
        long bytes = bytesFor(step, dead);
        memory.reserve(bytes);
        budget.spend(bytes / 64);
        return new MoveTable(step, dead, steps.quotas.overdueAfter(steps.order, item, budget));
    }

    private static long bytesFor(CellStep step, DeadCells dead) {
        long rowLongs = (long) pagesOf(step) + dead.words();
        return dead.bytes() + Long.BYTES * (Long.BYTES * BYTE_VALUES * rowLongs + (long) step.options() * dead.words());
    }

    /** The units of work that one key costs. */
    int work() {
        return 2 + rowLongs / 2;
    }

    /**
     * Writes the living keys that this one leads to and the moves that do so, and gives their number. {@code row} is
     * scratch space of {@link #rowLongs}.
     */
    int successors(long key, long[] row, long[] successors, int[] moves) {
        if (step.passes(key) == 1) {
            moves[0] = CellStep.PASS;
            return step.successors(key, successors);
        }
        lookUp(key, row);
        int found = 0;
        int words = dead.words();
        for (int page = 0; page < pages; page++) {
            long onPage = -1L >>> Math.max(0, (page + 1) * Long.SIZE - step.options());
            for (long fitting = onPage & ~row[page]; fitting != 0; fitting &= fitting - 1) {
                int move = page * Long.SIZE + Long.numberOfTrailingZeros(fitting);
                successors[found] = step.after(key, move);
                moves[found] = move + 1;
                long faults = step.excess(key, move) | (overdue & ~successors[found]);
                for (int word = 0; word < words; word++) {
                    faults |= dead.deadAmong(row[pages + word] | hitsByMove[move * words + word], word);
                }
                found += (int) (((faults - 1) & ~faults) >>> 63);
            }
        }
        return step.keepThoseThatCanMeetQuotas(key, successors, moves, found);
    }

    private void lookUp(long key, long[] row) {
        for (int at = 0; at < rowLongs; at++) {
            row[at] = rows[rowOf(key, 0) + at]
                    | rows[rowOf(key, 1) + at]
                    | rows[rowOf(key, 2) + at]
                    | rows[rowOf(key, 3) + at]
                    | rows[rowOf(key, 4) + at]
                    | rows[rowOf(key, 5) + at]
                    | rows[rowOf(key, 6) + at]
                    | rows[rowOf(key, 7) + at];
        }
    }

    private int rowOf(long key, int keyByte) {
        return (keyByte * BYTE_VALUES + ((int) (key >>> (keyByte * Byte.SIZE)) & 0xFF)) * rowLongs;
    }
}
