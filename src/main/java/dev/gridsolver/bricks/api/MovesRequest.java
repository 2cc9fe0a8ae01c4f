package dev.gridsolver.bricks.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.http.validation.Within;
import dev.gridsolver.settings.Limit;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body of {@code bricks/moves}. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record MovesRequest(
        @Schema(description = "How many marbles to drop, the first one included") @Within(min = 1, max = Limit.MARBLES)
        int marbles,

        @Schema(description = GRID)
        @MaxItems(
                value = Limit.WALL_SIDE,
                of = {"row", "column"})
        @RectangularWall
        int[][] grid,

        @Schema(description = STATED_SIZE) @Nullable Integer width,
        @Schema(description = STATED_SIZE) @Nullable Integer height,

        @Schema(description = TIME_LIMIT) @Within(min = 1, max = Limit.TIME_LIMIT_MS) @Nullable
        Integer timeLimitMs)
        implements WallRequest {}
