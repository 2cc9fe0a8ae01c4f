package dev.gridsolver.tiling.api;

import dev.gridsolver.tiling.api.FindResponse.ReasonView;
import dev.gridsolver.tiling.api.TilingsResponse.TilingView;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The answer of {@code tilings/cheapest}. It has either a tiling and its figures, or a reason. */
record CheapestResponse(
        @Schema(description = "False is a proof that there is no tiling")
        boolean found,

        @Nullable TilingView tiling,
        @Nullable ReasonView reason,

        @Schema(description = "The total `cost` of its pieces") @Nullable
        Long cost,

        @Schema(description = "It is proven that no tiling costs less") @Nullable
        Long lowerBound,

        @Schema(description = "True if `cost` is `lowerBound`") @Nullable
        Boolean optimal,

        long elapsedMs) {

    String title() {
        String proof = Boolean.TRUE.equals(optimal) ? "the least possible" : "not proven the least";
        return found ? "A cost of " + cost + ", " + proof : "No tiling";
    }
}
