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
        List<String> picture = shape.picture();
        List<Shape> orientations = Arrays.stream(Symmetry.values())
                .filter(symmetry -> rotate
                        ? reflect || symmetry.isRotation()
                        : symmetry == Symmetry.IDENTITY || (reflect && symmetry == Symmetry.LEFT_RIGHT))
                .map(symmetry -> Shape.of(symmetry.image(picture)))
                .distinct()
                .toList();
        return new Piece(name, orientations, 0, UNLIMITED);
    }

    public Piece used(int atLeast, int atMost) {
        return new Piece(name, orientations, atLeast, atMost);
    }

    /** The same piece, with the limits that are left once so many copies are laid. */
    public Piece after(int copies) {
        return used(Math.max(0, min - copies), max == UNLIMITED ? UNLIMITED : max - copies);
    }

    /** The number of its cells. */
    public int size() {
        return orientations.get(0).size();
    }

    public boolean isLimited() {
        return min > 0 || max != UNLIMITED;
    }
}
