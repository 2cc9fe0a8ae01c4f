package dev.gridsolver.tiling;

import java.util.Arrays;
import java.util.List;

/** One tiling or packing, stored compactly: each piece is built when it is asked for. Immutable. */
public final class Tiling {

    /** A piece on the board, with its cells as {row, column} in reading order. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Laid(String piece, int[][] cells) {}

    static final Tiling EMPTY = new Tiling(List.of(), new Shape[0], new int[0], new int[0], new int[0]);

    private final List<Piece> pieces;
    /** For each piece on the board: how it lies, its index in {@code pieces}, and where its first cell is. */
    private final Shape[] shapes;

    private final int[] kinds;
    private final int[] rows;
    private final int[] columns;

    Tiling(List<Piece> pieces, Shape[] shapes, int[] kinds, int[] rows, int[] columns) {
        this.pieces = pieces;
        this.shapes = shapes;
        this.kinds = kinds;
        this.rows = rows;
        this.columns = columns;
    }

    /** The number of pieces. */
    public int size() {
        return shapes.length;
    }

    public int coveredCells() {
        return Arrays.stream(shapes).mapToInt(Shape::size).sum();
    }

    public Laid laid(int index) {
        Shape shape = shapes[index];
        int[][] cells = new int[shape.size()][];
        Arrays.setAll(cells, part ->
                new int[] {rows[index] + shape.row(part), columns[index] + shape.column(part) - shape.column(0)});
        return new Laid(pieces.get(kinds[index]).name(), cells);
    }
}
