package dev.gridsolver.tiling.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.http.validation.Within;
import dev.gridsolver.settings.Limit;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.api.TilingsResponse.PlacementView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code tilings/sample}. */
record SampleRequest(
        @Schema(description = BOARD) @MaxItems(value = Limit.BOARD_SIDE, of = "row") @RectangularBoard
        List<String> board,

        @Schema(description = PIECES) @MaxItems(value = Limit.PIECE_KINDS, of = "piece") @Nullable
        List<PieceSpec> pieces,

        @Schema(description = PLACED) @MaxItems(value = Limit.BOARD_CELLS, of = "placement") @Nullable
        List<PlacementView> placed,

        @Schema(
                description =
                        "From 0 to 2^53-1. The same seed gives the same tilings; without one, the service picks it.")
        @Nullable
        Long seed,

        @Schema(description = LIMIT) @Within(min = 1, max = Limit.TILINGS) @Nullable
        Integer limit,

        @Schema(description = STATED_SIZE) @Nullable Integer width,
        @Schema(description = STATED_SIZE) @Nullable Integer height,

        @Schema(description = TIME_LIMIT) @Within(min = 1, max = Limit.TIME_LIMIT_MS) @Nullable
        Integer timeLimitMs)
        implements SelectionRequest {

    @Override
    public void requireListable(Limits limits) {
        SelectionRequest.requireSeed(seed);
        SelectionRequest.super.requireListable(limits);
    }
}
