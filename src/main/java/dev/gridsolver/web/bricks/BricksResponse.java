package dev.gridsolver.web.bricks;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.collections.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The answers of the bricks routes. */
interface BricksResponse {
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

    record ClearResponse(
            @Schema(description = "The fewest marbles that leave no more than `leave` bricks")
            int marbles,

            @Schema(description = "The column of each marble, from 0; each hits a brick")
            List<Integer> drops,

            int remainingBricks,
            int initialBricks,

            @Schema(description = "It is proven that no fewer marbles will do")
            int lowerBound,

            @Schema(description = "True if `marbles` is `lowerBound`")
            boolean optimal,

            long elapsedMs) {}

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
}
