package dev.gridsolver.tiling;

import dev.gridsolver.collections.DisjointSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cells of a piece in one orientation, moved to the origin, and numbered in reading order. Immutable. */
public final class Shape {
    private final int height;
    private final int width;
    /**
     * Each cell as its row times the width, plus its column. A rectangle may be as large as a board, and so stores
     * none.
     */
    private final int @Nullable [] places;

    private Shape(int height, int width, int @Nullable [] places) {
        this.height = height;
        this.width = width;
        this.places = places;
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
        return of(rows.build().toArray(), columns.build().toArray());
    }

    /** The shape of some cells, which may lie anywhere, come in any order and be repeated. */
    public static Shape of(int[] rows, int[] columns) {
        if (rows.length == 0) {
            throw new IllegalArgumentException("a shape needs at least one '#'");
        }
        IntSummaryStatistics down = Arrays.stream(rows).summaryStatistics();
        IntSummaryStatistics across = Arrays.stream(columns).summaryStatistics();
        int height = down.getMax() - down.getMin() + 1;
        int width = across.getMax() - across.getMin() + 1;
        BitSet places = new BitSet();
        for (int cell = 0; cell < rows.length; cell++) {
            places.set((rows[cell] - down.getMin()) * width + columns[cell] - across.getMin());
        }
        return new Shape(
                height,
                width,
                places.cardinality() == height * width ? null : places.stream().toArray());
    }

    public static Shape rectangle(int height, int width) {
        return new Shape(height, width, null);
    }

    public boolean isRectangle() {
        return places == null;
    }

    public Shape image(Symmetry symmetry) {
        if (isRectangle()) {
            return rectangle(Math.abs(symmetry.row(height, width)), Math.abs(symmetry.column(height, width)));
        }
        return of(
                IntStream.range(0, size())
                        .map(cell -> symmetry.row(row(cell), column(cell)))
                        .toArray(),
                IntStream.range(0, size())
                        .map(cell -> symmetry.column(row(cell), column(cell)))
                        .toArray());
    }

    /** Whether its cells are joined by their edges. */
    public boolean isConnected() {
        return isRectangle() || isOnePart(1);
    }

    /** Whether its cells are joined by their edges or corners. */
    public boolean isJoined() {
        return isRectangle() || isOnePart(2);
    }

    private boolean isOnePart(int squaredDistance) {
        DisjointSets parts = new DisjointSets(size());
        for (int cell = 0; cell < size(); cell++) {
            for (int other = cell - 1; other >= 0 && row(other) >= row(cell) - 1; other--) {
                int down = row(cell) - row(other);
                int right = column(cell) - column(other);
                if (down * down + right * right <= squaredDistance) {
                    parts.join(cell, other);
                }
            }
        }
        return parts.label(new int[size()]) == 1;
    }

    /** Rows of {@code #} and {@code .} with no empty border. */
    public List<String> picture() {
        if (isRectangle()) {
            return Collections.nCopies(height, "#".repeat(width));
        }
        char[][] picture = new char[height][width];
        for (char[] line : picture) {
            Arrays.fill(line, '.');
        }
        for (int cell = 0; cell < size(); cell++) {
            picture[row(cell)][column(cell)] = '#';
        }
        return Arrays.stream(picture).map(String::new).toList();
    }

    public int size() {
        return places == null ? height * width : places.length;
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public int row(int cell) {
        return (places == null ? cell : places[cell]) / width;
    }

    public int column(int cell) {
        return (places == null ? cell : places[cell]) % width;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape
                && height == shape.height
                && width == shape.width
                && Arrays.equals(places, shape.places);
    }

    @Override
    public int hashCode() {
        return (31 * height + width) * 31 + Arrays.hashCode(places);
    }
}
