package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which symmetries of a board apply to its pieces. A symmetry that swaps pieces uses them equally often in any tiling that it leaves
 * unchanged, so for counting those they are one piece, with all their orientations and the sum of their limits.
 */
final class PieceOrbits {
    private PieceOrbits() {}

    /** The group that applies, each with the usable pieces as it merges them. If mirror images are swapped, no two may share an orientation. */
    static Map<Symmetry, List<Piece>> under(
            Set<Symmetry> ofBoard, List<Piece> pieces, boolean swapsMirrorImages, Budget budget) {
        Map<Symmetry, int[]> permutations = new EnumMap<>(Symmetry.class);
        Set<Symmetry> admitted = EnumSet.noneOf(Symmetry.class);
        for (Symmetry symmetry : ofBoard) {
            int[] images = pieces.stream()
                    .mapToInt(piece -> imageOf(piece, symmetry, pieces, budget))
                    .toArray();
            permutations.put(symmetry, images);
            boolean mayMove = swapsMirrorImages && !symmetry.isRotation();
            if (IntStream.range(0, images.length)
                    .allMatch(piece -> images[piece] == piece || (mayMove && images[piece] >= 0))) {
                admitted.add(symmetry);
            }
        }
        Map<Symmetry, List<Piece>> group = new EnumMap<>(Symmetry.class);
        for (Symmetry symmetry : Symmetry.generatedBy(admitted)) {
            group.put(symmetry, merged(pieces, Objects.requireNonNull(permutations.get(symmetry))));
        }
        return group;
    }

    /** The index of the piece with the same limits that a symmetry turns this one into, itself if possible; or -1. */
    private static int imageOf(Piece piece, Symmetry symmetry, List<Piece> pieces, Budget budget) {
        budget.spend(pieces.size() + 16L * piece.orientations().size() * piece.size());
        Set<Shape> turned = piece.orientations().stream()
                .map(shape -> piece.orientations().size() == Symmetry.values().length
                        ? shape
                        : Shape.of(symmetry.image(shape.picture())))
                .collect(Collectors.toSet());
        return Stream.concat(Stream.of(piece), pieces.stream())
                .filter(other ->
                        other.size() == piece.size() && other.min() == piece.min() && other.max() == piece.max())
                .filter(other -> turned.equals(Set.copyOf(other.orientations())))
                .findFirst()
                .map(pieces::indexOf)
                .orElse(-1);
    }

    private static List<Piece> merged(List<Piece> pieces, int[] images) {
        List<Piece> merged = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int first = 0; first < images.length; first = seen.nextClearBit(first)) {
            List<Shape> orientations = new ArrayList<>();
            long members = 0;
            for (int member = first; !seen.get(member); member = images[member], members++) {
                seen.set(member);
                orientations.addAll(pieces.get(member).orientations());
            }
            Piece piece = pieces.get(first);
            if (piece.max() > 0) {
                int max = (int) Math.min(Piece.UNLIMITED, members * piece.max());
                merged.add(new Piece(piece.name(), orientations, (int) (members * piece.min()), max));
            }
        }
        return merged;
    }
}
