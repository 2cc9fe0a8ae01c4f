package dev.gridsolver.bricks.api;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.http.reply.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The answer of {@code bricks/replay}. */
record ReplayResponse(int initialBricks, int remainingBricks, List<Step> steps) {

    /** One drop. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Step(
            int column,
            List<Destroyed> destroyed,
            int remainingBricks,

            @Schema(description = "The wall after the bricks fell")
            int[][] grid) {

        static Step of(Wall.Drop drop) {
            List<Destroyed> destroyed =
                    LazyList.mapped(drop.destroyed(), hit -> new Destroyed(hit.row(), hit.column(), hit.wave()));
            return new Step(
                    drop.column(),
                    destroyed,
                    drop.after().bricks(),
                    drop.after().grid());
        }
    }

    /** One brick that a drop destroyed. */
    record Destroyed(
            int row,
            int column,

            @Schema(description = "0 for the brick that the marble hit, k+1 for what wave k hit first")
            int wave) {}
}
