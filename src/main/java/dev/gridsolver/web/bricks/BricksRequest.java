package dev.gridsolver.web.bricks;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.request.Faults;
import dev.gridsolver.web.request.GridRequest;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of the bricks routes. */
@SuppressWarnings("ArrayRecordComponent") // never compared
interface BricksRequest extends GridRequest {
    @Schema(description = "The wall's rows, top to bottom. A cell is 0 (empty) or a brick's power, 1 to 9.")
    int[][] grid();

    /** Notes the faults of the fields that are this request's own. The wall is known to be a rectangle. */
    void checkOwnFields(Faults faults, Limits limits);

    @Override
    default void check(Faults faults, Limits limits) {
        int[][] grid = grid();
        faults.checkRectangle("/grid", grid.length, row -> grid[row].length, row -> {
            for (int column = 0; column < grid[row].length; column++) {
                if (grid[row][column] < 0 || grid[row][column] > Wall.MAX_POWER) {
                    faults.add("/grid/" + row + "/" + column, Words.outOfRange(grid[row][column], 0, Wall.MAX_POWER));
                }
            }
        });
        if (grid.length > 0 && grid[0].length > 0) {
            faults.checkStatedSize(this, grid.length, grid[0].length);
            checkOwnFields(faults, limits);
        }
    }

    record SolveRequest(
            @Schema(description = "How many marbles to drop")
            int marbles,

            int[][] grid,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs,
            @Nullable Boolean acceptBestFound)
            implements BricksRequest, Optimization {
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            faults.checkRange("/marbles", marbles, 0, limits.maxMarbles());
        }
    }

    record ClearRequest(
            int[][] grid,

            @Schema(description = "The most bricks that may remain; by default 0", minimum = "0") @Nullable
            Integer leave,

            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs,
            @Nullable Boolean acceptBestFound)
            implements BricksRequest, Optimization {
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            faults.checkNotNegative("/leave", leave);
        }
    }

    record MovesRequest(
            @Schema(description = "How many marbles to drop, the first one included")
            int marbles,

            int[][] grid,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer timeLimitMs)
            implements BricksRequest, Search {
        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            faults.checkRange("/marbles", marbles, 1, limits.maxMarbles());
        }
    }

    record ReplayRequest(
            int[][] grid,

            @Schema(description = "The column of each marble, from 0")
            List<Integer> drops,

            @Nullable Integer width,
            @Nullable Integer height)
            implements BricksRequest {
        int cells() {
            return grid.length * grid[0].length;
        }

        @Override
        public void checkOwnFields(Faults faults, Limits limits) {
            long replayCells = (long) drops.size() * cells();
            if (replayCells > limits.maxReplayCells()) {
                faults.add(
                        "/drops",
                        Words.counted(drops.size(), "drop") + " times " + Words.counted(cells(), "cell") + " is "
                                + replayCells + ", but the limit is " + limits.maxReplayCells());
            }
            int lastColumn = grid[0].length - 1;
            for (int index = 0; index < drops.size(); index++) {
                if (drops.get(index) < 0 || drops.get(index) > lastColumn) {
                    faults.add("/drops/" + index, "the column " + Words.outOfRange(drops.get(index), 0, lastColumn));
                }
            }
        }
    }
}
