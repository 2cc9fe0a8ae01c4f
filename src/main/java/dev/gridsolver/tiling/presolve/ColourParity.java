package dev.gridsolver.tiling.presolve;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The colouring argument for unbalanced pieces. Under two colours, let every piece cover more of one than of the other
 * by a multiple of some unit. Those with an odd multiple can cancel only in pairs, so the cells' own imbalance says
 * whether their number is even or odd, and the area may forbid that. Hence the 35 hexominoes, 11 of which are odd, fill
 * no rectangle.
 */
final class ColourParity {
    private final Colouring colouring;
    private final int unit;
    private final Areas areas;

    private ColourParity(Colouring colouring, int unit, List<PieceType> pieces, int cells, Budget budget) {
        this.colouring = colouring;
        this.unit = unit;
        areas = new Areas(pieces, this::parity, cells, budget);
    }

    /** The arguments that can say anything of these pieces. With a unit of 1, the area says it all. */
    static List<ColourParity> of(List<PieceType> pieces, int cells, Budget budget) {
        List<ColourParity> arguments = new ArrayList<>();
        for (Colouring colouring : Colouring.OF_TWO_COLOURS) {
            int unit = pieces.stream()
                    .flatMap(piece -> piece.orientations().stream())
                    .map(shape -> BigInteger.valueOf(imbalance(colouring.cellsByColour(shape))))
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .intValue();
            if (unit > 1) {
                arguments.add(new ColourParity(colouring, unit, pieces, cells, budget));
            }
        }
        return arguments;
    }

    /** Why the pieces cannot tile these cells, which {@code place} names; or null if this argument does not tell. */
    @Nullable
    String refute(Region region, int[] cells, String place) {
        int[] counts = colouring.cellsByColour(region, cells);
        int imbalance = imbalance(counts);
        if (imbalance % unit == 0 && areas.has(cells.length, imbalance / unit % 2 == 1)) {
            return null;
        }
        return colouring.words() + ", " + place + " has " + counts[0] + " cells of one colour and " + counts[1]
                + " of the other, and no pieces with that total area can cover the colours in just those numbers";
    }

    private Areas.Parity parity(PieceType piece) {
        long odd = piece.orientations().stream()
                .filter(shape -> imbalance(colouring.cellsByColour(shape)) / unit % 2 == 1)
                .count();
        return odd == 0
                ? Areas.Parity.EVEN
                : odd == piece.orientations().size() ? Areas.Parity.ODD : Areas.Parity.EITHER;
    }

    private static int imbalance(int[] counts) {
        return Math.abs(counts[0] - counts[1]);
    }
}
