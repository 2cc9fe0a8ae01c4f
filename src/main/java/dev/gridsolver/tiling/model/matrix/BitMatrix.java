package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;

/**
 * Some rows and columns of an {@link ExactCover}, a bit for each entry. A cell's columns lie close together, so a row is stored only from
 * its first word to its last: word {@code w} of a row is {@code words[base[row] + w]}, for {@code from[row] <= w < to[row]}.
 */
public final class BitMatrix {
    public long[] words = {};
    public int[] base = {};
    public int[] from = {};
    public int[] to = {};

    /** Becomes the matrix of the first so many of these columns, numbered anew, and of these rows, which must be all of theirs. */
    public void fill(ExactCover cover, int[] columns, int columnCount, int[] rows, int rowCount, Budget budget) {
        if (base.length < cover.rows) {
            budget.reserve(3L * Integer.BYTES * cover.rows);
            base = new int[cover.rows];
            from = new int[cover.rows];
            to = new int[cover.rows];
        }
        for (int index = 0; index < rowCount; index++) {
            from[rows[index]] = 0;
            to[rows[index]] = 0;
        }
        long entries = 0;
        for (int column = 0; column < columnCount; column++) {
            int word = column >>> 6;
            int[] own = cover.rowsOf[columns[column]];
            for (int row : own) {
                from[row] = to[row] == 0 ? word : from[row];
                to[row] = word + 1;
            }
            entries += own.length;
        }
        layOut(rows, rowCount, budget);
        for (int column = 0; column < columnCount; column++) {
            for (int row : cover.rowsOf[columns[column]]) {
                words[base[row] + (column >>> 6)] |= 1L << column;
            }
        }
        budget.spend((rowCount + entries) / 3);
    }

    private void layOut(int[] rows, int rowCount, Budget budget) {
        long length = 0;
        for (int index = 0; index < rowCount; index++) {
            int row = rows[index];
            base[row] = (int) length - from[row];
            length += to[row] - from[row];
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
