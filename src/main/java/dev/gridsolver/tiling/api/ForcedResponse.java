package dev.gridsolver.tiling.api;

import dev.gridsolver.input.Words;
import dev.gridsolver.tiling.api.FindResponse.ReasonView;
import dev.gridsolver.tiling.api.TilingsResponse.TilingView;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The answer of {@code tilings/forced}. It has either the forced placements, or a reason. */
record ForcedResponse(
        @Schema(description = "False is a proof that there is no tiling")
        boolean found,

        @Nullable TilingView forced,

        @Schema(description = "True if there is exactly one tiling, which is then `forced`") @Nullable
        Boolean unique,

        @Nullable ReasonView reason,
        long elapsedMs) {

    String title() {
        if (forced == null) {
            return "No tiling";
        }
        return Boolean.TRUE.equals(unique)
                ? "The only tiling"
                : Words.counted(forced.placements().size(), "forced piece");
    }
}
