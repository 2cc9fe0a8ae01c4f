package dev.gridsolver.tiling;

import dev.gridsolver.collections.DisjointSets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cells of a piece in one orientation, moved to the origin, and in reading order. Immutable. */
public final class Shape {

    private final int[] rows;
    private final int[] columns;
    private final int width;

    private Shape(int[] rows, int[] columns) {
        this.rows = rows;
        this.columns = columns;
        width = Arrays.stream(columns).max().orElseThrow() + 1;
    }

    /**
     * The shape of the {@code #} in these rows.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Shape of(List<String> picture) {
        IntStream.Builder rows = IntStream.builder();
        IntStream.Builder columns = IntStream.builder();
        for (int row = 0; row < picture.size(); row++) {
            String line = picture.get(row);
            for (int column = line.indexOf('#'); column >= 0; column = line.indexOf('#', column + 1)) {
                rows.add(row);
                columns.add(column);
            }
        }
        return new Shape(
                fromZero(rows.build().toArray()), fromZero(columns.build().toArray()));
    }

    /**
     * A rectangle of so many rows and columns.
     *
     * @throws IllegalArgumentException unless both are 1 or more
     */
    public static Shape rectangle(int height, int width) {
        return of(Collections.nCopies(height, "#".repeat(width)));
    }

    private static int[] fromZero(int[] values) {
        int least = Arrays.stream(values)
                .min()
                .orElseThrow(() -> new IllegalArgumentException("a shape needs at least one '#'"));
        Arrays.setAll(values, index -> values[index] - least);
        return values;
    }

    /** Whether its cells are joined by their edges. */
    public boolean isConnected() {
        return isOnePart(1);
    }

    /** Whether its cells are joined by their edges or corners. */
    public boolean isJoined() {
        return isOnePart(2);
    }

    private boolean isOnePart(int squaredDistance) {
        DisjointSets parts = new DisjointSets(size());
        for (int cell = 0; cell < size(); cell++) {
            for (int other = cell - 1; other >= 0 && rows[other] >= rows[cell] - 1; other--) {
                int down = rows[cell] - rows[other];
                int right = columns[cell] - columns[other];
                if (down * down + right * right <= squaredDistance) {
                    parts.join(cell, other);
                }
            }
        }
        return parts.label(new int[size()]) == 1;
    }

    /** Rows of {@code #} and {@code .} with no empty border. */
    public List<String> picture() {
        char[][] picture = new char[height()][width];
        for (char[] line : picture) {
            Arrays.fill(line, '.');
        }
        for (int cell = 0; cell < size(); cell++) {
            picture[rows[cell]][columns[cell]] = '#';
        }
        return Arrays.stream(picture).map(String::new).toList();
    }

    public int size() {
        return rows.length;
    }

    public int height() {
        return rows[rows.length - 1] + 1;
    }

    public int width() {
        return width;
    }

    public int row(int cell) {
        return rows[cell];
    }

    public int column(int cell) {
        return columns[cell];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && Arrays.equals(rows, shape.rows) && Arrays.equals(columns, shape.columns);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(rows) + Arrays.hashCode(columns);
    }
}
