package dev.gridsolver.web.tiling;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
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
        Integer cost) {}
