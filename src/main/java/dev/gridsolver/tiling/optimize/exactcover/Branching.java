package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import java.util.function.IntToDoubleFunction;

/**
 * An item that {@link AlgorithmX} is branching on: the options yet to be tried, and how to take the chosen one back.
 * Reused at its depth.
 */
final class Branching {
    /** Which {@link LiveOptions} its options are numbered by. */
    int level;

    int openItems;
    int chosen;
    int mark;

    /** Each choice has the bits of its score in the high half, and its option in the low half. */
    private long[] choices = {};

    private int choiceCount;

    /** No score may be negative, so that its bits sort as it does. */
    void listOptions(int item, LiveOptions options, IntToDoubleFunction scoreOf, Budget budget) {
        choices = Blockers.withCapacity(options.counts[item], choices, budget);
        choiceCount = 0;
        BitMatrix bits = options.bits;
        for (int word = bits.from[item]; word < bits.to[item]; word++) {
            for (long rest = bits.words[bits.base[item] + word] & options.live[word]; rest != 0; rest &= rest - 1) {
                int option = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                float score = (float) scoreOf.applyAsDouble(options.options[option]);
                choices[choiceCount++] = (long) Float.floatToRawIntBits(score) << Integer.SIZE | option;
            }
        }
        budget.spend(2L * choiceCount);
    }

    boolean hasOptions() {
        return choiceCount > 0;
    }

    /** Removes the choice with the lowest score, and gives its option. */
    int takeBest() {
        int best = --choiceCount;
        long last = choices[best];
        for (int choice = 0; choice < choiceCount; choice++) {
            best = choices[choice] < choices[best] ? choice : best;
        }
        int option = (int) choices[best];
        choices[best] = last;
        return option;
    }
}
