package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One tiling, stored compactly: each piece is built when it is asked for. Immutable. */
public final class Tiling {

    /** A piece on the board, with its cells as {row, column} in reading order. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Laid(String piece, int[][] cells) {}

    private final List<Piece> pieces;
    private final int width;
    private final int[] positions;
    private final byte[] pieceAt;
    private final int[] starts;

    private Tiling(Builder built) {
        pieces = built.plan.pieces();
        width = built.width;
        positions = built.positions;
        pieceAt = built.pieceAt;
        starts = IntStream.iterate(
                        0,
                        at -> at < positions.length,
                        at -> at + pieces.get(pieceAt[at]).size())
                .toArray();
    }

    /** The number of pieces. */
    public int size() {
        return starts.length;
    }

    public Laid laid(int index) {
        int start = starts[index];
        Piece piece = pieces.get(pieceAt[start]);
        int[][] cells = new int[piece.size()][];
        Arrays.setAll(cells, part -> new int[] {positions[start + part] / width, positions[start + part] % width});
        return new Laid(piece.name(), cells);
    }

    /** Collects a tiling from its last placement back to its first. */
    static final class Builder {

        private static final long BYTES_PER_CELL = 2 * Integer.BYTES + 1;

        private final Plan plan;
        private final int width;
        private final int[] positions;
        private final byte[] pieceAt;
        private int start;

        Builder(Plan plan, Budget budget) {
            this.plan = plan;
            width = plan.region().boardWidth();
            start = plan.region().size();
            budget.reserve(start * BYTES_PER_CELL);
            positions = new int[start];
            pieceAt = new byte[start];
        }

        void prepend(Placement placement) {
            start -= placement.cells().length;
            pieceAt[start] = (byte) placement.piece();
            for (int part = 0; part < placement.cells().length; part++) {
                int cell = placement.cells()[part];
                positions[start + part] =
                        plan.region().row(cell) * width + plan.region().column(cell);
            }
        }

        Tiling build() {
            return new Tiling(this);
        }
    }
}
