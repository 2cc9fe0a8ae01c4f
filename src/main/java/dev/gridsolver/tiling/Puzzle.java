package dev.gridsolver.tiling;

import java.util.List;

/**
 * A tiling puzzle, as a caller states it.
 *
 * @param pieces no two have the same name
 * @param placed pieces that every tiling has; a {@link Referee} must have allowed them
 */
public record Puzzle(Board board, List<Piece> pieces, List<Placement> placed, Touching touching) {
    public Puzzle(Board board, List<Piece> pieces) {
        this(board, pieces, List.of(), Touching.ANY);
    }
}
