package dev.gridsolver.bricks.api;

import dev.gridsolver.http.validation.MaxItems;
import dev.gridsolver.settings.Limit;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code bricks/replay}. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record ReplayRequest(
        @Schema(description = GRID)
        @MaxItems(
                value = Limit.WALL_SIDE,
                of = {"row", "column"})
        @RectangularWall
        int[][] grid,

        @Schema(description = "The column of each marble, from 0") @MaxItems(value = Limit.MARBLES, of = "drop")
        List<Integer> drops,

        @Schema(description = STATED_SIZE) @Nullable Integer width,
        @Schema(description = STATED_SIZE) @Nullable Integer height)
        implements WallRequest {}
