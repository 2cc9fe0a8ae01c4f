package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Goal;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Puzzle;
import dev.gridsolver.tiling.Shape;
import dev.gridsolver.tiling.Symmetry;
import dev.gridsolver.tiling.model.ConnectedComponents;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import dev.gridsolver.tiling.model.Translation;
import dev.gridsolver.tiling.presolve.Multiplicities;
import java.math.BigInteger;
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
 * Counts tilings up to symmetry. By Burnside's lemma the number of classes is the mean, over the symmetries, of the
 * tilings that each leaves unchanged.
 *
 * <p>A symmetry that swaps pieces uses them equally often in any tiling that it leaves unchanged. For counting those
 * tilings they are one piece, with all their orientations and the sum of their limits.
 */
public final class Burnside {
    private Burnside() {}

    /** {@code all} is the number of tilings, which must not be 0. */
    public static BigInteger classes(
            Puzzle puzzle, BigInteger all, boolean swapsMirrorImages, List<CountingMethod> ladder, Budget budget) {
        Translation translation = new Translation(puzzle, Goal.ANY_TILING);
        Model cells = translation.ofCells(budget);
        Map<Symmetry, int[]> ofBoard = cells.region().symmetries(budget);
        ofBoard.values()
                .removeIf(images -> IntStream.range(0, images.length)
                        .anyMatch(cell -> cells.isSecondary(cell) != cells.isSecondary(images[cell])));
        // A piece that fits nowhere has no say.
        List<PieceType> pieces = ConnectedComponents.of(cells, budget).piecesThatFit().stream()
                .mapToObj(cells.pieces()::get)
                .toList();
        Map<Symmetry, List<PieceType>> group = under(ofBoard.keySet(), pieces, swapsMirrorImages, budget);
        BigInteger sum = BigInteger.ZERO;
        for (Map.Entry<Symmetry, List<PieceType>> member : group.entrySet()) {
            Symmetry symmetry = member.getKey();
            sum = sum.add(
                    symmetry == Symmetry.IDENTITY
                            ? all
                            : budget.scoped(() -> {
                                Model model = translation.reformulate(
                                        cells.withOnly(member.getValue(), budget), true, budget);
                                return countUnchanged(model, symmetry, ladder, budget);
                            }));
        }
        return sum.divide(BigInteger.valueOf(group.size()));
    }

    private static BigInteger countUnchanged(
            Model given, Symmetry symmetry, List<CountingMethod> ladder, Budget budget) {
        int items = given.region().size();
        Model model = given.with(Multiplicities.binding(given.pieces(), items, items), budget);
        int[] images = Objects.requireNonNull(model.region().symmetries(budget).get(symmetry));
        return CountingMethod.count(
                ladder, new SweepOrder(SweepPlan.of(model, budget), images, symmetry.order()), budget);
    }

    /**
     * The symmetries that apply, each with the pieces as it merges them. If mirror images are swapped, no two pieces
     * may share an orientation.
     */
    private static Map<Symmetry, List<PieceType>> under(
            Set<Symmetry> ofBoard, List<PieceType> pieces, boolean swapsMirrorImages, Budget budget) {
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
        Map<Symmetry, List<PieceType>> group = new EnumMap<>(Symmetry.class);
        for (Symmetry symmetry : Symmetry.generatedBy(admitted)) {
            group.put(symmetry, merged(pieces, Objects.requireNonNull(permutations.get(symmetry))));
        }
        return group;
    }

    /** The index of the piece with the same limits that a symmetry turns this one into, itself if possible; or -1. */
    private static int imageOf(PieceType piece, Symmetry symmetry, List<PieceType> pieces, Budget budget) {
        budget.spend(pieces.size() + 16L * piece.orientations().size() * piece.size());
        Set<Shape> turned = piece.orientations().stream()
                .map(shape -> shape.image(symmetry))
                .collect(Collectors.toSet());
        return Stream.concat(Stream.of(piece), pieces.stream())
                .filter(other ->
                        other.size() == piece.size() && other.min() == piece.min() && other.max() == piece.max())
                .filter(other -> turned.equals(Set.copyOf(other.orientations())))
                .findFirst()
                .map(pieces::indexOf)
                .orElse(-1);
    }

    private static List<PieceType> merged(List<PieceType> pieces, int[] images) {
        List<PieceType> merged = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int first = 0; first < images.length; first = seen.nextClearBit(first)) {
            List<Shape> orientations = new ArrayList<>();
            long members = 0;
            for (int member = first; !seen.get(member); member = images[member], members++) {
                seen.set(member);
                orientations.addAll(pieces.get(member).orientations());
            }
            PieceType piece = pieces.get(first);
            int max = (int) Math.min(Piece.UNLIMITED, members * piece.max());
            merged.add(piece.shaped(orientations).used((int) (members * piece.min()), max));
        }
        return merged;
    }
}
