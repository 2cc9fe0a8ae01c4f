package dev.gridsolver.bricks.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.http.validation.Within;
import dev.gridsolver.settings.Limit;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body of {@code bricks/solve}. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record SolveRequest(
        @Schema(description = "How many marbles to drop") @Within(min = 0, max = Limit.MARBLES)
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
        Integer timeLimitMs,

        @Schema(
                description =
                        "When a limit ends the search: true gives 200 with `optimal: false`; false, the default, gives 422 with `bestFound`")
        @Nullable
        Boolean acceptBestFound)
        implements WallRequest {}
