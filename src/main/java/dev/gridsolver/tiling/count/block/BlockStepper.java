package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import dev.gridsolver.tiling.count.sweep.CellStep;
import dev.gridsolver.tiling.count.sweep.DeadCells;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Takes {@link Block}s through steps that touch no flag of their column keys. It reuses its tables for all of them. */
final class BlockStepper {

    private final Budget budget;

    /** Rows that the last steps freed, which are still in the cache. */
    private final Deque<CountRow> spareRows = new ArrayDeque<>();

    private KeyIds keys = new KeyIds(1);
    private KeyIds nextKeys = new KeyIds(1);
    private List<CountRow> rows = new ArrayList<>();
    private List<CountRow> nextRows = new ArrayList<>();
    private int[] order = {};
    private DeadCells dead = DeadCells.UNKNOWN;

    BlockStepper(Budget budget) {

        this.budget = budget;
    }

    /** The block after the steps. It takes over the rows of the one before. */
    Block advance(Block block, List<CellStep> steps, List<DeadCells> deadAfter) {
        loadRowsThatAreNotZero(block);
        for (int index = 0; index < steps.size(); index++) {
            CellStep step = steps.get(index);
            dead = deadAfter.get(index);
            orderPassingFirst(step);
            moveRows(step);
            turnOver();
        }
        spareRows.forEach(row -> row.discard(budget));
        spareRows.clear();
        return new Block(keys.keys(), block.columnKeys(), new ArrayList<>(rows));
    }

    private void loadRowsThatAreNotZero(Block block) {
        for (int index = 0; index < block.rowKeys().length; index++) {
            CountRow row = block.rows().get(index);
            if (row.isZero()) {
                budget.spend(row.columns / 16);
                spareRows.push(row);
            } else {
                nextKeys.idOf(block.rowKeys()[index]);
                nextRows.add(row);
            }
        }
        block.rows().clear();
        turnOver();
    }

    private void turnOver() {
        KeyIds usedKeys = keys;
        List<CountRow> usedRows = rows;
        keys = nextKeys;
        rows = nextRows;
        nextKeys = usedKeys;
        nextRows = usedRows;
        nextKeys.clear(rows.size());
        nextRows.clear();
    }

    /** Rows that only pass go first: they move for free, and others can then be added to them in place. */
    private void orderPassingFirst(CellStep step) {
        order = order.length < rows.size() ? new int[2 * rows.size()] : order;
        int front = 0;
        int back = rows.size() - 1;
        for (int row = 0; row < rows.size(); row++) {
            order[front] = row;
            order[back] = row;
            int passes = step.passes(keys.key(row));
            front += passes;
            back -= 1 - passes;
        }
    }

    private void moveRows(CellStep step) {
        long[] successors = new long[step.maxMoves()];
        for (int turn = 0; turn < rows.size(); turn++) {
            move(order[turn], step, successors);
        }
    }

    private void move(int index, CellStep step, long[] successors) {
        CountRow row = rows.get(index);
        int moves = dead.dropFrom(successors, step.successors(keys.key(index), successors));
        boolean handedOn = false;
        for (int move = 0; move < moves; move++) {
            int target = nextKeys.idOf(successors[move]);
            if (target < nextRows.size()) {
                nextRows.get(target).add(row, budget);
            } else {
                handedOn = move == moves - 1;
                nextRows.add(handedOn ? row : copy(row));
            }
        }
        budget.spend(step.work() + moves * (2 + (long) row.columns * row.limbs.length / 32));
        if (!handedOn) {
            spareRows.push(row);
        }
    }

    private CountRow copy(CountRow row) {
        CountRow copy = spareRows.isEmpty() ? new CountRow(row.columns, budget) : spareRows.pop();
        copy.set(row, budget);
        return copy;
    }
}
