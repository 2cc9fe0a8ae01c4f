package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;

/**
 * Some items and options of an {@link ExactCover}, a bit for each entry. A cell's options lie close together, so an
 * item is stored only from its first word to its last: word {@code w} of an item is {@code words[base[item] + w]}, for
 * {@code from[item] <= w < to[item]}.
 */
public final class BitMatrix {
    public long[] words = {};
    public int[] base = {};
    public int[] from = {};
    public int[] to = {};

    /**
     * Becomes the matrix of the first {@code optionCount} options, which are numbered anew. The first {@code itemCount}
     * items must include all that those options cover.
     */
    public void fill(ExactCover matrix, int[] options, int optionCount, int[] items, int itemCount, Budget budget) {
        if (base.length < matrix.items) {
            budget.reserve(3L * Integer.BYTES * matrix.items);
            base = new int[matrix.items];
            from = new int[matrix.items];
            to = new int[matrix.items];
        }
        for (int index = 0; index < itemCount; index++) {
            from[items[index]] = 0;
            to[items[index]] = 0;
        }
        long entries = 0;
        for (int option = 0; option < optionCount; option++) {
            int word = option >>> 6;
            int[] own = matrix.itemsOf[options[option]];
            for (int item : own) {
                from[item] = to[item] == 0 ? word : from[item];
                to[item] = word + 1;
            }
            entries += own.length;
        }
        layOut(items, itemCount, budget);
        for (int option = 0; option < optionCount; option++) {
            for (int item : matrix.itemsOf[options[option]]) {
                words[base[item] + (option >>> 6)] |= 1L << option;
            }
        }
        budget.spend((itemCount + entries) / 3);
    }

    private void layOut(int[] items, int itemCount, Budget budget) {
        long length = 0;
        for (int index = 0; index < itemCount; index++) {
            int item = items[index];
            base[item] = (int) length - from[item];
            length += to[item] - from[item];
        }
        if (words.length < length) {
            budget.reserve((length - words.length) * Long.BYTES);
            words = new long[Math.toIntExact(length)];
        } else {
            Arrays.fill(words, 0, (int) length, 0);
        }
        budget.spend(length / 16);
    }
}
