package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import java.util.List;

/**
 * A piece as the {@link Model} has it. Its limits on use are Knuth's multiplicities.
 *
 * @param orientations the shape of the items that it covers in each way that it may lie; all have the same size
 * @param weight what a copy adds to the total, which the solvers maximise; a cost is a negative weight
 * @param isConfined whether a rule keeps it from some places where its shape would fit
 */
public record PieceType(String name, List<Shape> orientations, int min, int max, long weight, boolean isConfined) {
    /** No piece of a puzzle has an empty name. */
    private static final String GAP = "";

    /** A stand-in for an item that stays uncovered. */
    public static PieceType gap(int max, boolean isConfined) {
        return new PieceType(GAP, List.of(Shape.rectangle(1, 1)), 0, max, 0, isConfined);
    }

    public boolean isGap() {
        return name.equals(GAP);
    }

    public PieceType used(int atLeast, int atMost) {
        return new PieceType(name, orientations, atLeast, atMost, weight, isConfined);
    }

    /** The same piece, with the limits that are left once so many copies are laid. */
    public PieceType after(int copies) {
        return used(Math.max(0, min - copies), max == Piece.UNLIMITED ? max : max - copies);
    }

    public PieceType weighing(long newWeight) {
        return new PieceType(name, orientations, min, max, newWeight, isConfined);
    }

    public PieceType shaped(List<Shape> shapes) {
        return new PieceType(name, shapes, min, max, weight, isConfined);
    }

    PieceType confined() {
        return new PieceType(name, orientations, min, max, weight, true);
    }

    /** The number of items that a copy takes. */
    public int size() {
        return orientations.get(0).size();
    }

    public boolean isUsable() {
        return max > 0;
    }

    public boolean isLimited() {
        return min > 0 || max != Piece.UNLIMITED;
    }

    /** Whether a symmetry maps its orientations onto themselves. */
    public boolean isUnchangedBy(Symmetry symmetry, Budget budget) {
        budget.spend(8L * orientations.size() * (orientations.get(0).isRectangle() ? 1 : size()));
        return orientations.size() == Symmetry.values().length
                || orientations.stream().allMatch(shape -> orientations.contains(shape.image(symmetry)));
    }
}
