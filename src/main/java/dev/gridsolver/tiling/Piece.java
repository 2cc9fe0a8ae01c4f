package dev.gridsolver.tiling;

import java.util.Arrays;
import java.util.List;

/**
 * A kind of piece. Its copies are not told apart.
 *
 * @param orientations the distinct ways in which it may lie
 * @param min the fewest copies that a tiling uses
 * @param max the most, or {@link #UNLIMITED}
 */
public record Piece(String name, List<Shape> orientations, int min, int max) {

    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** A piece of any number of copies. {@code reflect} without {@code rotate} allows the left-right mirror image. */
    public static Piece of(String name, Shape shape, boolean rotate, boolean reflect) {
        List<Shape> orientations = Arrays.stream(Symmetry.values())
                .filter(symmetry -> rotate
                        ? reflect || symmetry.isRotation()
                        : symmetry == Symmetry.IDENTITY || (reflect && symmetry == Symmetry.LEFT_RIGHT))
                .map(shape::under)
                .distinct()
                .toList();
        return new Piece(name, orientations, 0, UNLIMITED);
    }

    public Piece used(int atLeast, int atMost) {
        return new Piece(name, orientations, atLeast, atMost);
    }

    int size() {
        return orientations.get(0).size();
    }

    boolean isLimited() {
        return min > 0 || max != UNLIMITED;
    }

    boolean isUnchangedBy(Symmetry symmetry) {
        return orientations.stream().allMatch(shape -> orientations.contains(shape.under(symmetry)));
    }
}
