package dev.gridsolver.tiling.model;

import dev.gridsolver.tiling.Piece;
import java.util.Arrays;
import java.util.List;

/**
 * What makes one arrangement better than another. Every question maximises: a cost is a negative worth, and to find a tiling is to
 * ask for a total of 0 with no gaps.
 *
 * @param worths by piece, what a copy adds to the total; pieces past the end add nothing
 * @param allowsGaps whether cells may stay empty
 */
public record Objective(List<Long> worths, boolean allowsGaps) {
    public static final Objective ANY_TILING = new Objective(List.of(), false);

    public static Objective mostCells(List<Piece> pieces) {
        return new Objective(pieces.stream().map(piece -> (long) piece.size()).toList(), true);
    }

    public long worthOf(int piece) {
        return piece < worths.size() ? worths.get(piece) : 0;
    }

    public boolean isAnyTiling() {
        return equals(ANY_TILING);
    }

    /** The same for a puzzle that has only these of the pieces. */
    public Objective of(int[] pieces) {
        return isAnyTiling()
                ? this
                : new Objective(Arrays.stream(pieces).mapToObj(this::worthOf).toList(), allowsGaps);
    }
}
