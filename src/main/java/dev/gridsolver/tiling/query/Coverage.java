package dev.gridsolver.tiling.query;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.ChineseRemainder;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Placement;
import dev.gridsolver.tiling.count.Counting;
import dev.gridsolver.tiling.count.sweep.FrontierDiagram;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Option;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.Translation;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * In how many tilings each cell is covered.
 *
 * @param count the number of all tilings
 * @param covered for each place of the board, in reading order
 */
public record Coverage(BigInteger count, List<BigInteger> covered) {
    private static final int PRIMES_BELOW = 1 << 30;

    /** The shares of the progress at which the count and the diagram are done. */
    private static final double COUNTED = 0.3;

    private static final double DRAWN = 0.85;

    /** That of a puzzle with no tiling. */
    public static Coverage none(Board board) {
        return new Coverage(BigInteger.ZERO, Collections.nCopies(board.height() * board.width(), BigInteger.ZERO));
    }

    /**
     * Counts only the pieces whose names pass a test. The count comes first, since it says how long the other numbers
     * can be.
     */
    public static Coverage of(Translation translation, Counting counting, Predicate<String> isAsked, Budget budget) {
        Board board = translation.puzzle().board();
        BigInteger count = budget.progress().stage(0, COUNTED, () -> counting.count(budget));
        BigInteger[] covered = none(board).covered().toArray(BigInteger[]::new);
        budget.reserve((long) covered.length * Long.BYTES);
        for (Placement certain : translation.tiling(counting.forced()).placements()) {
            Arrays.stream(certain.cells())
                    .forEach(cell -> covered[cell[0] * board.width() + cell[1]] =
                            isAsked.test(certain.piece()) ? count : BigInteger.ZERO);
        }
        Model rest = counting.plan().model();
        Predicate<PieceType> isWatched = piece -> !piece.isGap() && isAsked.test(piece.name());
        if (board.optionalCells() == 0 && translation.pieces().stream().allMatch(isWatched)) {
            translation.freePlaces().forEach(place -> covered[place] = count);
        } else if (count.signum() > 0 && rest.usablePieces().anyMatch(isWatched)) {
            FrontierDiagram diagram = budget.progress()
                    .stage(
                            COUNTED,
                            DRAWN,
                            () -> new FrontierDiagram(
                                    new SweepOrder(counting.plan()),
                                    option -> isWatched.test(rest.pieces().get(option.piece())),
                                    budget));
            addUses(diagram, option -> translation.placesOf(rest.region(), option), count, covered, budget);
        }
        return new Coverage(count, List.of(covered));
    }

    /**
     * Adds to each place the solutions of the options over it. The numbers are worked out modulo one prime at a time.
     */
    private static void addUses(
            FrontierDiagram diagram,
            Function<Option, IntStream> placesOf,
            BigInteger count,
            BigInteger[] covered,
            Budget budget) {
        ChineseRemainder moduli = new ChineseRemainder(count.bitLength(), PRIMES_BELOW, budget);
        budget.reserve((2L * moduli.primes() * Integer.BYTES + 64) * covered.length);
        int[][] remainders = new int[moduli.primes()][covered.length];
        budget.inParallel(moduli.primes(), budget.threadsFitting(diagram.bytesOfAPass()), worker -> index -> {
            int prime = moduli.prime(index);
            int[] uses = worker.scoped(() -> diagram.uses(prime, worker));
            for (int option = 0; option < uses.length; option++) {
                int solutions = uses[option];
                placesOf.apply(diagram.watched().get(option)).forEach(place -> {
                    remainders[index][place] = (remainders[index][place] + solutions) % prime;
                    worker.spend(1);
                });
            }
        });
        Arrays.setAll(covered, place -> covered[place].add(moduli.combine(index -> remainders[index][place], budget)));
    }
}
