package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * A matrix of counts: the frontier of a cell is its row's key ORed with its column's. While steps touch only the slots
 * of the row keys, every column fares alike, so one move shifts or adds a whole row.
 */
final class Block {

    final long[] columnKeys;
    long[] rowKeys;
    List<CountRow> rows;

    private final long[] key = new long[1];
    private final long[] successor = new long[1];
    private final Deque<CountRow> spareRows = new ArrayDeque<>();

    Block(long[] rowKeys, long[] columnKeys, List<CountRow> rows) {
        this.rowKeys = rowKeys;
        this.columnKeys = columnKeys;
        this.rows = rows;
    }

    long cells() {
        return (long) rowKeys.length * columnKeys.length;
    }

    /** Takes it through steps that touch no slot of the column keys. */
    void advance(List<Step> steps, Budget budget) {
        dropEmptyRows(budget);
        KeyIds ids = new KeyIds(2 * rowKeys.length);
        for (Step step : steps) {
            ids.clear();
            List<CountRow> next = new ArrayList<>(2 * rows.size());
            for (int row : passingFirst(step)) {
                move(row, step, ids, next, budget);
            }
            rowKeys = ids.keys();
            rows = next;
        }
        spareRows.forEach(row -> row.discard(budget));
        spareRows.clear();
    }

    private void dropEmptyRows(Budget budget) {
        int kept = 0;
        for (int row = 0; row < rowKeys.length; row++) {
            if (rows.get(row).isZero()) {
                budget.spend(columnKeys.length / 16);
                rows.get(row).discard(budget);
            } else {
                rowKeys[kept] = rowKeys[row];
                rows.set(kept++, rows.get(row));
            }
        }
        rowKeys = Arrays.copyOf(rowKeys, kept);
    }

    /** Rows that only pass go first: they move for free, and others can then be added to them in place. */
    private int[] passingFirst(Step step) {
        int[] order = new int[rowKeys.length];
        int front = 0;
        int back = order.length - 1;
        for (int row = 0; row < order.length; row++) {
            order[front] = row;
            order[back] = row;
            int passes = step.passes(rowKeys[row]);
            front += passes;
            back -= 1 - passes;
        }
        return order;
    }

    private void move(int index, Step step, KeyIds ids, List<CountRow> next, Budget budget) {
        key[0] = rowKeys[index];
        CountRow row = rows.get(index);
        int moves = 0;
        int move = step.nextMove(key, Step.NO_MOVE, successor);
        boolean handedOn = false;
        for (; move != Step.NO_MOVE; moves++) {
            int target = ids.idOf(successor[0]);
            move = step.nextMove(key, move, successor);
            if (target < next.size()) {
                next.get(target).add(row, budget);
            } else {
                handedOn = move == Step.NO_MOVE;
                next.add(handedOn ? row : copy(row, budget));
            }
        }
        budget.spend(step.work() + moves * (2 + (long) columnKeys.length * row.limbs.length / 32));
        if (!handedOn) {
            spareRows.push(row);
        }
    }

    private CountRow copy(CountRow row, Budget budget) {
        CountRow copy = spareRows.isEmpty() ? new CountRow(columnKeys.length, 0, 0, budget) : spareRows.pop();
        copy.set(row, budget);
        return copy;
    }
}
