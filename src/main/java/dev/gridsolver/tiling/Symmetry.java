package dev.gridsolver.tiling;

/** The eight rotations and reflections of the square grid: an optional transposition, then optional flips. */
enum Symmetry {
    IDENTITY(false, false, false),
    QUARTER_TURN(true, false, true),
    HALF_TURN(false, true, true),
    THREE_QUARTER_TURN(true, true, false),
    LEFT_RIGHT(false, false, true),
    UP_DOWN(false, true, false),
    DIAGONAL(true, false, false),
    ANTI_DIAGONAL(true, true, true);

    private final boolean transposes;
    private final boolean flipsRows;
    private final boolean flipsColumns;

    Symmetry(boolean transposes, boolean flipsRows, boolean flipsColumns) {
        this.transposes = transposes;
        this.flipsRows = flipsRows;
        this.flipsColumns = flipsColumns;
    }

    /** The row of a cell's image, turning about the origin. */
    int row(int row, int column) {
        return (flipsRows ? -1 : 1) * (transposes ? column : row);
    }

    int column(int row, int column) {
        return (flipsColumns ? -1 : 1) * (transposes ? row : column);
    }

    boolean isRotation() {
        return !(transposes ^ flipsRows ^ flipsColumns);
    }

    /** How often it must be applied to bring every cell back. */
    int order() {
        return this == IDENTITY ? 1 : transposes && isRotation() ? 4 : 2;
    }
}
