package dev.gridsolver.bricks.api;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The answer of {@code bricks/solve}. */
record SolveResponse(
        @Schema(description = "The fewest bricks that can remain")
        int remainingBricks,

        int initialBricks,

        @Schema(
                description =
                        "Columns, from 0, that leave exactly `remainingBricks`: one for each marble, or until the wall is clear")
        List<Integer> drops,

        @Schema(description = "True if `remainingBricks` is proven least")
        boolean optimal,

        long elapsedMs) {}
