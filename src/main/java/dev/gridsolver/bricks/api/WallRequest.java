package dev.gridsolver.bricks.api;

import dev.gridsolver.http.validation.SizedGrid;

/** A request that holds a wall. */
interface WallRequest extends SizedGrid {

    String GRID = "The wall's rows, top to bottom. A cell is 0 (empty) or a brick's power, 1 to 9.";

    int[][] grid();

    @Override
    default int rowCount() {
        return grid().length;
    }

    @Override
    default int firstRowLength() {
        return grid()[0].length;
    }
}
