package dev.gridsolver.tiling.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.http.validation.Within;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.Limit;
import dev.gridsolver.tiling.api.TilingsResponse.PlacementView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code tilings/count}. */
record CountRequest(
        @Schema(description = BOARD) @MaxItems(value = Limit.BOARD_SIDE, of = "row") @RectangularBoard
        List<String> board,

        @Schema(description = PIECES) @MaxItems(value = Limit.PIECE_KINDS, of = "piece") @Nullable
        List<PieceSpec> pieces,

        @Schema(description = PLACED) @MaxItems(value = Limit.BOARD_CELLS, of = "placement") @Nullable
        List<PlacementView> placed,

        @Schema(
                description =
                        "True counts as one the tilings that a rotation or reflection of the open cells maps to each other."
                                + " Only symmetries that leave each piece's orientations unchanged apply.")
        @Nullable
        Boolean upToSymmetry,

        @Schema(
                description =
                        "With `upToSymmetry`: true also admits a reflection that swaps pieces which are each other's mirror"
                                + " image and have the same `min` and `max`, as published counts for one-sided sets do.")
        @Nullable
        Boolean swapMirrorImages,

        @Schema(description = STATED_SIZE) @Nullable Integer width,
        @Schema(description = STATED_SIZE) @Nullable Integer height,

        @Schema(description = TIME_LIMIT) @Within(min = 1, max = Limit.TIME_LIMIT_MS) @Nullable
        Integer timeLimitMs)
        implements BoardRequest {

    @Override
    public boolean allowsTwins() {
        return !Boolean.TRUE.equals(swapMirrorImages);
    }

    void requireConsistent() {
        if (Boolean.TRUE.equals(upToSymmetry) && !placements().isEmpty()) {
            throw InvalidInputException.at(
                    "/upToSymmetry", "cannot go with placed, since a symmetry would move those pieces");
        }
        if (Boolean.TRUE.equals(swapMirrorImages) && !Boolean.TRUE.equals(upToSymmetry)) {
            throw InvalidInputException.at("/swapMirrorImages", "needs upToSymmetry");
        }
    }
}
