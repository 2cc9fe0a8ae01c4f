package dev.gridsolver.tiling;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A grid of cells, each of which must be covered, may be covered, or is blocked. The first two kinds are <i>open</i>,
 * and are numbered in reading order. Immutable.
 */
public final class Board {

    public static final char OPEN = '.';
    public static final char OPTIONAL = '?';
    public static final char BLOCKED = '#';

    private final int height;
    private final int width;
    private final long[] open;
    private final BitSet optional = new BitSet();
    private final int[] openBeforeWord;

    /**
     * @throws IllegalArgumentException unless there is a row, and all are equally long and of {@code .}, {@code ?} and
     *     {@code #}
     */
    public Board(List<String> rows) {
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("a board needs at least one row");
        }
        height = rows.size();
        width = rows.get(0).length();
        open = new long[(height * width + Long.SIZE - 1) / Long.SIZE];
        int position = 0;
        for (int row = 0; row < height; row++) {
            String line = rows.get(row);
            if (line.length() != width) {
                throw new IllegalArgumentException(
                        "row " + row + " has " + line.length() + " columns, but row 0 has " + width);
            }
            for (int column = 0; column < width; column++, position++) {
                char cell = line.charAt(column);
                if (cell != OPEN && cell != OPTIONAL && cell != BLOCKED) {
                    throw new IllegalArgumentException(
                            "row " + row + ", column " + column + " is none of '.', '?' and '#'");
                }
                open[position >>> 6] |= cell == BLOCKED ? 0 : 1L << position;
                if (cell == OPTIONAL) {
                    optional.set(position);
                }
            }
        }
        openBeforeWord = new int[open.length + 1];
        for (int word = 0; word < open.length; word++) {
            openBeforeWord[word + 1] = openBeforeWord[word] + Long.bitCount(open[word]);
        }
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public int openCells() {
        return openBeforeWord[open.length];
    }

    public int optionalCells() {
        return optional.cardinality();
    }

    /** The character at a place on the board. */
    public char markAt(int row, int column) {
        return cellAt(row, column) < 0 ? BLOCKED : optional.get(row * width + column) ? OPTIONAL : OPEN;
    }

    /** The number of the open cell here, or -1 if this place is blocked or off the board. */
    public int cellAt(int row, int column) {
        if (row < 0 || row >= height || column < 0 || column >= width) {
            return -1;
        }
        int position = row * width + column;
        long word = open[position >>> 6];
        long bit = 1L << position;
        return (word & bit) == 0 ? -1 : openBeforeWord[position >>> 6] + Long.bitCount(word & (bit - 1));
    }

    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        char[] line = new char[width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                line[column] = markAt(row, column);
            }
            rows.add(new String(line));
        }
        return rows;
    }
}
