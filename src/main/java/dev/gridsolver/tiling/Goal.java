package dev.gridsolver.tiling;

/** What is asked of a puzzle's tilings. */
public enum Goal {
    /** Every tiling is as good as any other. */
    ANY_TILING,
    /** A packing of the greatest total value. On a board with no optional cell, any cell may stay empty. */
    MOST_VALUE,
    LEAST_COST;

    /** What one copy of a piece adds to the total. */
    public int priceOf(Piece piece) {
        return switch (this) {
            case ANY_TILING -> 0;
            case MOST_VALUE -> piece.value();
            case LEAST_COST -> piece.cost();
        };
    }

    /** Whether even the cells that are not marked optional may stay empty. */
    public boolean waivesCellsOf(Board board) {
        return this == MOST_VALUE && board.optionalCells() == 0;
    }
}
