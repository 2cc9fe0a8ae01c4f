package dev.gridsolver.tiling.api;

import dev.gridsolver.tiling.api.TilingsResponse.TilingView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of {@code tilings/find}. */
record FindResponse(
        @Schema(description = "False is a proof that there is no tiling")
        boolean found,

        @Nullable TilingView tiling,

        @Schema(
                description =
                        "If `limit` was given: so many different tilings, or all if there are fewer. The first is `tiling`.")
        @Nullable
        List<TilingView> tilings,

        @Nullable ReasonView reason,
        long elapsedMs) {

    /** The proof that there is no answer. */
    @Schema(name = "Reason", description = "Why there is none.")
    record ReasonView(
            @Schema(
                    description =
                            "What was shown: `area`, `cell`, `room`, `colouring`, `weights` or `search`. More may be added.")
            String kind,

            @Schema(description = "A sentence for a person") String detail,

            @Schema(description = "The place, if there is one: up to 100 cells, each as [row, column]") @Nullable
            List<int[]> cells) {}
}
