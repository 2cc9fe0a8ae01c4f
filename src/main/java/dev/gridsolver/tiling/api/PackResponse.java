package dev.gridsolver.tiling.api;

import dev.gridsolver.input.Words;
import dev.gridsolver.tiling.api.FindResponse.ReasonView;
import dev.gridsolver.tiling.api.TilingsResponse.TilingView;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The answer of {@code tilings/pack}. It has either a packing and its figures, or a reason. */
record PackResponse(
        @Schema(description = "False is a proof that the pieces' `min`s cannot be met")
        boolean found,

        @Nullable TilingView tiling,
        @Nullable ReasonView reason,
        @Nullable Integer coveredCells,
        int openCells,

        @Schema(description = "If any piece was given a `value`: the total of the packing") @Nullable
        Long value,

        @Schema(description = "It is proven that no packing covers more or, if there is a `value`, is worth more")
        @Nullable
        Long upperBound,

        @Schema(description = "True if the packing reaches `upperBound`") @Nullable
        Boolean optimal,

        long elapsedMs) {

    String title() {
        String proof = Boolean.TRUE.equals(optimal) ? "the most possible" : "not proven the most";
        String worth = value == null ? "" : "for a value of " + value + ", ";
        return found
                ? coveredCells + " of " + Words.counted(openCells, "cell") + " covered, " + worth + proof
                : "No packing";
    }
}
