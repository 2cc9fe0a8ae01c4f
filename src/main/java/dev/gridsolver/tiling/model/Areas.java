package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The areas that allowed numbers of pieces add up to, as a bit for each. Some kinds may be called <i>odd</i>, and then
 * the areas made with an even number of odd pieces are kept apart from those made with an odd number.
 */
public final class Areas {
    /** What a copy of a piece does to the number of odd pieces. */
    public enum Parity {
        EVEN,
        ODD,
        EITHER
    }

    private final BigInteger withinCells;
    private BigInteger even = BigInteger.ONE;
    private BigInteger odd = BigInteger.ZERO;

    public Areas(List<PieceType> pieces, int cells, Budget budget) {
        this(pieces, piece -> Parity.EVEN, cells, budget);
    }

    public Areas(List<PieceType> pieces, Function<PieceType, Parity> parityOf, int cells, Budget budget) {
        withinCells = BigInteger.ONE.shiftLeft(cells + 1).subtract(BigInteger.ONE);
        for (PieceType piece : pieces) {
            Parity parity = parityOf.apply(piece);
            int fitting = cells / piece.size();
            add(Math.min(piece.min(), fitting + 1), piece.size(), parity, false);
            // Batches of 1, 2, 4, ... copies reach every number of them.
            int left = Math.min(piece.max(), fitting) - piece.min();
            for (int batch = 1; left > 0; left -= batch, batch *= 2) {
                add(Math.min(batch, left), piece.size(), parity, true);
                budget.spend(16 + cells / 64);
            }
        }
    }

    /** The cells that the pieces' {@code min}s ask for. */
    public static long required(List<PieceType> pieces) {
        long area = 0;
        for (PieceType piece : pieces) {
            area += (long) piece.min() * piece.size();
        }
        return area;
    }

    /** The cells that the pieces' {@code max}es allow. */
    public static long allowed(List<PieceType> pieces) {
        return pieces.stream()
                .mapToLong(piece -> (long) piece.max() * piece.size())
                .sum();
    }

    /** A component need not hold any of the copies that the whole board must. */
    public static List<PieceType> withoutMinimums(List<PieceType> pieces) {
        return pieces.stream().map(piece -> piece.used(0, piece.max())).toList();
    }

    private void add(int copies, int size, Parity parity, boolean optional) {
        if (copies == 0) {
            return;
        }
        BigInteger fromEven = even.shiftLeft(copies * size).and(withinCells);
        BigInteger fromOdd = odd.shiftLeft(copies * size).and(withinCells);
        if (parity == Parity.EITHER) {
            fromEven = fromEven.or(fromOdd);
            fromOdd = fromEven;
        }
        boolean swaps = parity == Parity.ODD && copies % 2 == 1;
        even = (swaps ? fromOdd : fromEven).or(optional ? even : BigInteger.ZERO);
        odd = (swaps ? fromEven : fromOdd).or(optional ? odd : BigInteger.ZERO);
    }

    public boolean has(int area) {
        return has(area, false) || has(area, true);
    }

    public boolean has(int area, boolean oddNumber) {
        return (oddNumber ? odd : even).testBit(area);
    }

    /** The largest area that is no more than this, or -1. */
    public int atMost(int limit) {
        int area = Math.min(limit, Math.max(even.bitLength(), odd.bitLength()) - 1);
        while (area >= 0 && !has(area)) {
            area--;
        }
        return area;
    }

    /** The smallest area that is no less than this, or a larger number than any area. */
    public int atLeast(int limit) {
        int area = limit;
        while (area < withinCells.bitLength() && !has(area)) {
            area++;
        }
        return area;
    }

    /**
     * A bound on the weight of pieces that cover from {@code least} to {@code most} cells: the fractional knapsack, in
     * which the last piece may be cut.
     */
    public static long knapsackBound(List<PieceType> pieces, int least, int most) {
        long total = 0;
        long covered = required(pieces);
        for (PieceType piece : pieces.stream().sorted(densestFirst()).toList()) {
            long wanted = Math.max(0, (piece.weight() >= 0 ? most : least) - covered);
            long taken = Math.min(wanted, (long) (piece.max() - piece.min()) * piece.size());
            total += piece.weight() * piece.min() - Math.floorDiv(-piece.weight() * taken, piece.size());
            covered += taken;
        }
        return total;
    }

    /** Orders pieces by their weight for each cell, and then by their size. */
    public static Comparator<PieceType> densestFirst() {
        Comparator<PieceType> byDensity =
                (one, other) -> Long.compare(other.weight() * one.size(), one.weight() * other.size());
        return byDensity.thenComparingInt(piece -> -piece.size());
    }

    public static int gcd(int one, int other) {
        return other == 0 ? Math.abs(one) : gcd(other, one % other);
    }
}
