package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import java.util.function.IntToDoubleFunction;

/** A row that {@link AlgorithmX} is branching on: the columns yet to be tried, and how to take the chosen one back. Reused at its depth. */
final class Branching {
    /** Which {@link LiveColumns} its columns are numbered by. */
    int level;

    int openRows;
    int chosen;
    int mark;

    /** The bits of a score above a column. */
    private long[] options = {};

    private int optionCount;

    /** No score may be negative, so that its bits sort as it does. */
    void listOptions(int row, LiveColumns columns, IntToDoubleFunction scoreOf, Budget budget) {
        options = Blockers.withCapacity(columns.counts[row], options, budget);
        optionCount = 0;
        BitMatrix bits = columns.bits;
        for (int word = bits.from[row]; word < bits.to[row]; word++) {
            for (long rest = bits.words[bits.base[row] + word] & columns.live[word]; rest != 0; rest &= rest - 1) {
                int column = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                float score = (float) scoreOf.applyAsDouble(columns.columns[column]);
                options[optionCount++] = (long) Float.floatToRawIntBits(score) << Integer.SIZE | column;
            }
        }
        budget.spend(2L * optionCount);
    }

    boolean hasOptions() {
        return optionCount > 0;
    }

    /** Removes the option with the lowest score, and gives its column. */
    int takeBest() {
        int best = --optionCount;
        long last = options[best];
        for (int option = 0; option < optionCount; option++) {
            best = options[option] < options[best] ? option : best;
        }
        int column = (int) options[best];
        options[best] = last;
        return column;
    }
}
