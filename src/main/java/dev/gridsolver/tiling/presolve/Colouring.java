package dev.gridsolver.tiling.presolve;

import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * A pattern of colours that looks the same from every cell, but for the colours' names. So what a shape covers of each
 * colour is, in some order, the same wherever it lies.
 *
 * @param words how a person would paint it
 */
record Colouring(String words, int colours, IntBinaryOperator colourAt) {
    static final List<Colouring> OF_TWO_COLOURS = List.of(diagonals(2, 1), blocks(2, 1), blocks(1, 2));

    private static final int MOST_COLOURS = 64;

    /** Those that suit pieces of these sizes: with two colours, or with a number that divides a size. */
    static List<Colouring> suiting(List<PieceType> pieces) {
        List<Colouring> all = new ArrayList<>(OF_TWO_COLOURS);
        int largest = Math.min(
                MOST_COLOURS, pieces.stream().mapToInt(PieceType::size).max().orElse(0));
        for (int colours = 3; colours <= largest; colours++) {
            int divisor = colours;
            if (pieces.stream().anyMatch(piece -> piece.size() % divisor == 0)) {
                all.add(diagonals(colours, 1));
                all.add(diagonals(colours, -1));
                IntStream.rangeClosed(1, colours)
                        .filter(rows -> divisor % rows == 0)
                        .forEach(rows -> all.add(blocks(rows, divisor / rows)));
            }
        }
        return all;
    }

    private static Colouring diagonals(int colours, int slope) {
        String direction = slope > 0 ? "rising" : "falling";
        return new Colouring(
                colours == 2
                        ? "coloured like a chessboard"
                        : "with the " + direction + " diagonals in " + colours + " colours in turn",
                colours,
                (row, column) -> Math.floorMod(row + slope * column, colours));
    }

    private static Colouring blocks(int rows, int columns) {
        int colours = rows * columns;
        String words = rows == 1 || columns == 1
                ? "with the " + (rows == 1 ? "columns" : "rows") + " in " + colours + " colours in turn"
                : "with a block of " + rows + " by " + columns + " colours repeated";
        return new Colouring(words, colours, (row, column) -> row % rows * columns + column % columns);
    }

    int[] cellsByColour(Region region, int[] cells) {
        int[] counts = new int[colours];
        for (int cell : cells) {
            counts[colourAt.applyAsInt(region.row(cell), region.column(cell))]++;
        }
        return counts;
    }

    int[] cellsByColour(Shape shape) {
        int[] counts = new int[colours];
        for (int part = 0; part < shape.size(); part++) {
            counts[colourAt.applyAsInt(shape.row(part), shape.column(part))]++;
        }
        return counts;
    }

    /** However it lies, a piece covers this many cells of every colour. */
    int leastOfEach(PieceType piece) {
        int least = piece.size();
        for (Shape shape : piece.orientations()) {
            least = Math.min(least, scarcest(cellsByColour(shape)));
        }
        return least;
    }

    static int scarcest(int[] counts) {
        int least = Integer.MAX_VALUE;
        for (int count : counts) {
            least = Math.min(least, count);
        }
        return least;
    }
}
