package dev.gridsolver.tiling.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.http.validation.Within;
import dev.gridsolver.settings.Limit;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.api.TilingsResponse.PlacementView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code tilings/find}. */
record FindRequest(
        @Schema(description = BOARD) @MaxItems(value = Limit.BOARD_SIDE, of = "row") @RectangularBoard
        List<String> board,

        @Schema(description = PIECES) @MaxItems(value = Limit.PIECE_KINDS, of = "piece") @Nullable
        List<PieceSpec> pieces,

        @Schema(description = PLACED) @MaxItems(value = Limit.BOARD_CELLS, of = "placement") @Nullable
        List<PlacementView> placed,

        @Schema(
                description =
                        "From 0 to 2^53-1. Asks for a well-mixed tiling, the same for the same seed. It is not drawn uniformly.")
        @Nullable
        Long seed,

        @Schema(description = "Asks for so many different tilings, in `tilings`; 2 tells whether there is exactly one")
        @Within(min = 1, max = Limit.TILINGS)
        @Nullable
        Integer limit,

        @Schema(description = STATED_SIZE) @Nullable Integer width,
        @Schema(description = STATED_SIZE) @Nullable Integer height,

        @Schema(description = TIME_LIMIT) @Within(min = 1, max = Limit.TIME_LIMIT_MS) @Nullable
        Integer timeLimitMs)
        implements SelectionRequest {

    /** One tiling is given of any board. */
    @Override
    public void requireListable(Limits limits) {
        SelectionRequest.requireSeed(seed);
        if (limit != null) {
            SelectionRequest.super.requireListable(limits);
        }
    }
}
