package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cells, the pieces to lay on them, and what for. Only the pieces' orientations are stored, never their placements, so a large board
 * with many pieces takes little more memory than the board. Single placements may be <i>struck out</i>; once that is over, threads may
 * share it.
 */
public final class Puzzle {
    private final Region region;
    private final List<Piece> pieces;
    private final Objective objective;
    private final List<Orientation> byNumber = new ArrayList<>();
    private final List<Orientation> orientations = new ArrayList<>();

    /** By orientation, the anchors at which it is struck out. */
    private final @Nullable BitSet[] struck;

    private Puzzle(Region region, List<Piece> pieces, Objective objective, Budget budget) {
        this.region = region;
        this.pieces = pieces;
        this.objective = objective;
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Shape shape : pieces.get(piece).orientations()) {
                budget.reserve(64L + (long) shape.size() * Integer.BYTES);
                budget.spend(shape.size());
                int[] offsets = new int[shape.size()];
                Arrays.setAll(offsets, part -> region.offset(shape.row(part), shape.column(part) - shape.column(0)));
                Orientation orientation = new Orientation(piece, byNumber.size(), shape, offsets);
                byNumber.add(orientation);
                if (pieces.get(piece).max() > 0
                        && shape.height() <= region.height()
                        && shape.width() <= region.width()) {
                    orientations.add(orientation);
                }
            }
        }
        struck = new BitSet[byNumber.size()];
    }

    public static Puzzle of(Board board, List<Piece> pieces, Objective objective, Budget budget) {
        int reach = pieces.stream()
                .flatMap(piece -> piece.orientations().stream())
                .mapToInt(shape -> Math.max(shape.height(), shape.width()) - 1)
                .max()
                .orElse(0);
        return new Puzzle(Region.of(board, reach, budget), pieces, objective, budget);
    }

    /** The puzzle on some of the cells, in reading order. Its pieces begin with these, but may have other limits. */
    public Puzzle part(int[] cells, List<Piece> partPieces, Objective partObjective, Budget budget) {
        Region partRegion = cells.length == region.size() ? region : region.part(cells, budget);
        Puzzle part = new Puzzle(partRegion, partPieces, partObjective, budget);
        for (Orientation orientation : orientations) {
            BitSet anchors = struck[orientation.number()];
            if (anchors != null) {
                for (int cell = 0; cell < cells.length; cell++) {
                    if (anchors.get(cells[cell])) {
                        part.strike(orientation, cell, budget);
                    }
                }
                budget.spend(cells.length / 4);
            }
        }
        return part;
    }

    /** The same cells with other limits on the pieces, or further pieces, or another objective. */
    public Puzzle with(List<Piece> otherPieces, Objective otherObjective, Budget budget) {
        return part(region.cells(), otherPieces, otherObjective, budget);
    }

    public void strike(Orientation orientation, int anchor, Budget budget) {
        BitSet anchors = struck[orientation.number()];
        if (anchors == null) {
            budget.reserve(64L + region.size() / Byte.SIZE);
            anchors = new BitSet(region.size());
            struck[orientation.number()] = anchors;
        }
        anchors.set(anchor);
    }

    public void unstrike(Orientation orientation, int anchor) {
        Objects.requireNonNull(struck[orientation.number()]).clear(anchor);
    }

    public boolean isStruck(Orientation orientation, int anchor) {
        BitSet anchors = struck[orientation.number()];
        return anchors != null && anchors.get(anchor);
    }

    IntStream struckAnchors(Orientation orientation) {
        BitSet anchors = struck[orientation.number()];
        return anchors == null ? IntStream.empty() : anchors.stream();
    }

    /** The pieces without each {@code max} that so many cells cannot reach, since a limit makes every method slower. */
    public static List<Piece> withoutIdleLimits(List<Piece> pieces, int cells) {
        // Pieces used once each have a method of their own.
        return pieces.stream()
                .map(piece -> piece.max() > 1 && piece.max() >= cells / piece.size()
                        ? piece.used(piece.min(), Piece.UNLIMITED)
                        : piece)
                .toList();
    }

    public Region region() {
        return region;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    public Objective objective() {
        return objective;
    }

    /** How many placements lie over a cell that is far from any edge. */
    public long placementsOverCell() {
        return orientations.stream().mapToLong(Orientation::size).sum();
    }

    /** Those of the pieces that may be used at all, and that are no larger than the region. */
    public List<Orientation> orientations() {
        return orientations;
    }

    public Orientation orientation(int number) {
        return byNumber.get(number);
    }

    /** Limits on use tie the rooms together. */
    public boolean roomsAreIndependent() {
        return pieces.stream().noneMatch(piece -> piece.max() > 0 && piece.isLimited());
    }

    /** Each cell's image under each symmetry, the identity first, that leaves the cells and the pieces unchanged. */
    public Map<Symmetry, int[]> symmetries(Budget budget) {
        Map<Symmetry, int[]> symmetries = region.symmetries(budget);
        symmetries
                .keySet()
                .removeIf(symmetry -> !pieces.stream().allMatch(piece -> isUnchanged(piece, symmetry, budget)));
        return symmetries;
    }

    static boolean isUnchanged(Piece piece, Symmetry symmetry, Budget budget) {
        List<Shape> shapes = piece.orientations();
        budget.spend(8L * shapes.size() * piece.size());
        return shapes.size() == Symmetry.values().length
                || shapes.stream().allMatch(shape -> shapes.contains(Shape.of(symmetry.image(shape.picture()))));
    }
}
