package dev.gridsolver.tiling.presolve;

import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Simplifies the pieces' multiplicities, and keeps every solution. A limit slows every subsolver and counting method,
 * and rules some out.
 */
public final class Multiplicities {
    private Multiplicities() {}

    /**
     * Forbids the pieces that need not be used and cannot be: those that fit nowhere, and those that would leave an
     * area which the other pieces cannot fill.
     */
    static List<PieceType> withoutUnusable(Model model, BitSet piecesThatFit) {
        List<PieceType> pieces = new ArrayList<>(model.pieces());
        for (int index = 0; index < pieces.size(); index++) {
            PieceType piece = pieces.get(index);
            if (piece.isUsable()
                    && piece.min() == 0
                    && !(piecesThatFit.get(index)
                            && (model.hasSecondaryItems() || leavesAMultiple(index, pieces, model.primaryItems())))) {
                pieces.set(index, piece.used(0, 0));
            }
        }
        return pieces;
    }

    /** Whether some copies of a piece leave a number of cells that the other pieces' common divisor divides. */
    private static boolean leavesAMultiple(int index, List<PieceType> pieces, int cells) {
        int divisor = IntStream.range(0, pieces.size())
                .filter(other -> other != index && pieces.get(other).isUsable())
                .map(other -> pieces.get(other).size())
                .reduce(0, Areas::gcd);
        PieceType piece = pieces.get(index);
        return divisor == 0
                || LongStream.rangeClosed(1, Math.min(piece.max(), divisor))
                        .anyMatch(copies -> (cells - copies * piece.size()) % divisor == 0);
    }

    /** The pieces without the limits that cannot bind. Some allowed numbers of them must add up to the items. */
    public static List<PieceType> binding(List<PieceType> pieces, int primaryItems, int items) {
        boolean isExact = primaryItems == items;
        if (isExact && pieces.stream().filter(PieceType::isUsable).count() == 1) {
            // The area fixes the number of a lone piece.
            return pieces.stream()
                    .map(piece -> piece.isUsable() ? piece.used(0, Piece.UNLIMITED) : piece)
                    .toList();
        } else if (isExact && Areas.allowed(pieces) == items) {
            // All copies are needed, and a search that knows so prunes sooner.
            return pieces.stream()
                    .map(piece -> piece.used(piece.max(), piece.max()))
                    .toList();
        }
        // Pieces used once each have a counting method of their own, which needs the limits.
        boolean areOnceEach = pieces.stream().allMatch(piece -> piece.max() <= 1);
        long allowed = Areas.allowed(pieces);
        return pieces.stream()
                .map(piece -> {
                    long leftByOthers = primaryItems - (allowed - (long) piece.max() * piece.size());
                    boolean isMinIdle = leftByOthers > (piece.min() - 1L) * piece.size();
                    boolean isMaxIdle = piece.isUsable() && piece.max() >= items / piece.size();
                    return areOnceEach
                            ? piece
                            : piece.used(isMinIdle ? 0 : piece.min(), isMaxIdle ? Piece.UNLIMITED : piece.max());
                })
                .toList();
    }
}
