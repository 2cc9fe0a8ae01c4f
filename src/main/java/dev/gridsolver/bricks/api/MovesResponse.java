package dev.gridsolver.bricks.api;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The answer of {@code bricks/moves}. */
record MovesResponse(
        @Schema(description = "One for each column that holds a brick, from left to right")
        List<Move> moves,

        int initialBricks,
        long elapsedMs) {

    /** What one first drop is worth. */
    record Move(
            int column,

            @Schema(description = "The fewest bricks that can remain if the first marble goes there")
            int remainingBricks,

            @Schema(description = "Columns that leave exactly `remainingBricks`, beginning with `column`")
            List<Integer> drops) {}
}
