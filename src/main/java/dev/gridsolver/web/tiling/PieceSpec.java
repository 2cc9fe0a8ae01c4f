package dev.gridsolver.web.tiling;

import dev.gridsolver.input.Words;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.web.request.Faults;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A kind of piece, or a set of kinds, as a request gives it. */
@Schema(description = "A kind of piece, or a set of kinds. Copies of one kind are not told apart.")
record PieceSpec(
        @Schema(
                description =
                        "Without `shape`: a shape or set of the catalogue, in any letter case, or a rectangle as rows by"
                                + " columns (`3x5`). With `shape`: a label.")
        @Nullable
        String name,

        @Schema(description = "Rows of `#` (part of the piece) and `.`; joined by edges or corners") @Nullable
        List<String> shape,

        @Schema(description = "Whether it may be turned; by default true") @Nullable
        Boolean rotate,

        @Schema(
                description =
                        "Whether it may be flipped; by default true. Alone, it allows the left-right mirror image.")
        @Nullable
        Boolean reflect,

        @Schema(description = "The fewest copies to use; by default 0") @Nullable
        Integer min,

        @Schema(description = "The most copies to use; by default unlimited") @Nullable
        Integer max,

        @Schema(description = "What a copy is worth to `pack`, from 0 to 1,000,000; by default its number of cells")
        @Nullable
        Integer value,

        @Schema(description = "What a copy costs in `cheapest`, from 0 to 1,000,000; by default 1") @Nullable
        Integer cost,

        @Schema(
                description =
                        "What answers call the piece. Pieces with labels may have the same shape. Not for a set, nor where `name` is a label already.",
                example = "crate")
        @Nullable
        String label,

        @Schema(description = "Where it may lie: up to 16 zones, and each copy keeps to all of them") @Nullable
        List<ZoneSpec> zones) {

    boolean nameIsALabel() {
        return name != null && shape != null && !shape.isEmpty();
    }

    /** Some cells, and how many of them a copy of the piece may cover. */
    @Schema(
            name = "Zone",
            description =
                    "Each copy covers from `min` to `max` of the cells. With neither, it lies wholly within them.")
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record ZoneSpec(
            @Schema(description = "Each as [row, column], from 0. Blocked cells may be named.")
            int[][] cells,

            @Schema(description = "By default 0") @Nullable Integer min,

            @Schema(description = "By default any number") @Nullable
            Integer max) {
        void check(String pointer, Board board, Faults faults) {
            faults.checkLimits(pointer, min, max);
            if (cells.length == 0) {
                faults.add(pointer, "has no cells");
            }
            BitSet seen = new BitSet();
            for (int[] cell : cells) {
                boolean isOnBoard = cell.length == 2
                        && cell[0] >= 0
                        && cell[0] < board.height()
                        && cell[1] >= 0
                        && cell[1] < board.width();
                if (!isOnBoard || seen.get(cell[0] * board.width() + cell[1])) {
                    String cause = isOnBoard
                            ? "is given twice"
                            : cell.length == 2 ? "is off the board" : "is not [row, column]";
                    faults.add(pointer, "its cell " + Words.shortened(Arrays.toString(cell)) + " " + cause);
                    return;
                }
                seen.set(cell[0] * board.width() + cell[1]);
            }
        }

        Piece.Zone forPieceOf(int size) {
            return min == null && max == null
                    ? new Piece.Zone(cells, size, size)
                    : new Piece.Zone(cells, Objects.requireNonNullElse(min, 0), Objects.requireNonNullElse(max, size));
        }
    }
}
