package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some steps of a sweep as a plain list of additions, with no keys. A frontier with one way in costs nothing, as it has
 * the value of the one before it, and a sum that two frontiers need is made once. The list runs on one limb of the
 * counts at a time:
 *
 * <pre>
 *   values   0, the inputs | the sum of two earlier values | the sum of two earlier values | ...
 * </pre>
 *
 * @param inputs how many values it starts from, of which the first is 0
 * @param sums the {@link #pair} of values that each further value adds up
 * @param outputs the values that are the next list's inputs
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Additions(int inputs, long[] sums, int[] outputs) {

    /** An unsigned long holds the sum of this many limbs, so carries wait until the next list takes its inputs. */
    static final int MOST_TERMS = 255;

    static long pair(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    private static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    private static int second(long pair) {
        return (int) pair;
    }

    /** A limb without its own carry, plus the carry of the limb below. */
    static long carried(long limb, long below) {
        return (limb & Limbs.MASK) + (below >>> Limbs.BITS);
    }

    int values() {
        return inputs + sums.length;
    }

    long bytes() {
        return (long) sums.length * Long.BYTES + (long) outputs.length * Integer.BYTES;
    }

    /**
     * Makes one limb of the outputs from that limb of the inputs, and the one below. {@code values} is scratch space.
     */
    void run(long[] limb, long[] below, long[] values, long[] result) {
        for (int input = 0; input < inputs; input++) {
            values[input] = carried(limb[input], below[input]);
        }
        for (int sum = 0; sum < sums.length; sum++) {
            values[inputs + sum] = values[first(sums[sum])] + values[second(sums[sum])];
        }
        for (int output = 0; output < outputs.length; output++) {
            result[output] = values[outputs[output]];
        }
    }

    /**
     * Turns steps into lists, and begins a new one whenever a value would sum too many inputs. Frontier n is input n +
     * 1.
     */
    static final class Writer {
        private final List<Additions> lists = new ArrayList<>();
        private KeyIds sums = new KeyIds(1);
        private int inputs;
        private int[] valueOfFrontier;
        private int[] termsOfFrontier;

        Writer(int frontiers) {
            inputs = frontiers + 1;
            valueOfFrontier = IntStream.rangeClosed(1, frontiers).toArray();
            termsOfFrontier = new int[frontiers];
            Arrays.fill(termsOfFrontier, 1);
        }

        /** Takes a step. Each move is the {@link #pair} of a frontier before it and one after. */
        void take(long[] moves, int moveCount, int frontiersAfter, Budget budget) {
            int[] terms = termsAfter(moves, moveCount, frontiersAfter);
            if (Arrays.stream(terms).anyMatch(count -> count > MOST_TERMS)) {
                beginNextList();
                terms = termsAfter(moves, moveCount, frontiersAfter);
            }
            int[] values = new int[frontiersAfter];
            for (int move = 0; move < moveCount; move++) {
                int target = second(moves[move]);
                values[target] = sum(values[target], valueOfFrontier[first(moves[move])]);
                budget.spend(3);
            }
            valueOfFrontier = values;
            termsOfFrontier = terms;
        }

        /** The lists. Frontier n is output n + 1 of the last. */
        List<Additions> finish() {
            int[] outputs = new int[valueOfFrontier.length + 1];
            System.arraycopy(valueOfFrontier, 0, outputs, 1, valueOfFrontier.length);
            lists.add(new Additions(inputs, sums.keys(), outputs));
            return lists;
        }

        private int[] termsAfter(long[] moves, int moveCount, int frontiersAfter) {
            int[] terms = new int[frontiersAfter];
            for (int move = 0; move < moveCount; move++) {
                terms[second(moves[move])] += termsOfFrontier[first(moves[move])];
            }
            return terms;
        }

        /** Value 0 is always zero, and so needs no addition. */
        private int sum(int one, int other) {
            int low = Math.min(one, other);
            int high = Math.max(one, other);
            return low == 0 ? high : inputs + sums.idOf(pair(low, high));
        }

        private void beginNextList() {
            KeyIds kept = new KeyIds(valueOfFrontier.length);
            kept.idOf(0);
            Arrays.setAll(valueOfFrontier, frontier -> kept.idOf(valueOfFrontier[frontier]));
            int[] outputs =
                    Arrays.stream(kept.keys()).mapToInt(Math::toIntExact).toArray();
            lists.add(new Additions(inputs, sums.keys(), outputs));
            inputs = outputs.length;
            sums = new KeyIds(sums.size());
            Arrays.fill(termsOfFrontier, 1);
        }
    }
}
