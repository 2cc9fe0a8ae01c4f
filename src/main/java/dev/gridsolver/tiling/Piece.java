package dev.gridsolver.tiling;

import java.util.Arrays;
import java.util.List;

/**
 * A kind of piece, as a caller describes it. Its copies are not told apart.
 *
 * @param reflect without {@code rotate}, allows the left-right mirror image
 * @param min the fewest copies that a tiling uses
 * @param max the most, or {@link #UNLIMITED}
 * @param value what a copy is worth in a packing
 * @param cost what a copy costs in the cheapest tiling
 * @param zones every copy must satisfy all of them
 */
public record Piece(
        String name,
        Shape shape,
        boolean rotate,
        boolean reflect,
        int min,
        int max,
        int value,
        int cost,
        List<Zone> zones) {
    public static final int UNLIMITED = Integer.MAX_VALUE;
    /** The greatest value or cost. */
    public static final int MAX_PRICE = 1_000_000;

    public static final int MAX_ZONES = 16;

    /**
     * Some cells of the board, each as {row, column}, of which a copy of a piece must cover from {@code min} to
     * {@code max}.
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Zone(int[][] cells, int min, int max) {}

    public Piece {
        if (Math.min(value, cost) < 0 || Math.max(value, cost) > Math.max(MAX_PRICE, shape.size())) {
            throw new IllegalArgumentException("a value or a cost must be from 0 to " + MAX_PRICE);
        }
    }

    /** Any number of copies, anywhere, each worth its cells and costing 1. */
    public static Piece of(String name, Shape shape, boolean rotate, boolean reflect) {
        return new Piece(name, shape, rotate, reflect, 0, UNLIMITED, shape.size(), 1, List.of());
    }

    public Piece used(int atLeast, int atMost) {
        return new Piece(name, shape, rotate, reflect, atLeast, atMost, value, cost, zones);
    }

    public Piece priced(int newValue, int newCost) {
        return new Piece(name, shape, rotate, reflect, min, max, newValue, newCost, zones);
    }

    public Piece within(List<Zone> newZones) {
        return new Piece(name, shape, rotate, reflect, min, max, value, cost, newZones);
    }

    /** The distinct ways in which it may lie. */
    public List<Shape> orientations() {
        return Arrays.stream(Symmetry.values())
                .filter(symmetry -> rotate
                        ? reflect || symmetry.isRotation()
                        : symmetry == Symmetry.IDENTITY || (reflect && symmetry == Symmetry.LEFT_RIGHT))
                .map(shape::image)
                .distinct()
                .toList();
    }

    /** The number of its cells. */
    public int size() {
        return shape.size();
    }

    public boolean isLimited() {
        return min > 0 || max != UNLIMITED;
    }
}
