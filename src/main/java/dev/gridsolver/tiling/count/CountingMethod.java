package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.backtrack.MemoBacktracker;
import dev.gridsolver.tiling.count.backtrack.OnceEachBacktracker;
import dev.gridsolver.tiling.count.backtrack.SymmetryBreaker;
import dev.gridsolver.tiling.count.block.BlockLayer;
import dev.gridsolver.tiling.count.block.MeetInTheMiddle;
import dev.gridsolver.tiling.count.determinant.Kasteleyn;
import dev.gridsolver.tiling.count.quadrant.QuadrantProduct;
import dev.gridsolver.tiling.count.rank.Unranking;
import dev.gridsolver.tiling.count.sweep.BucketLayer;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The exact counting methods. A list of them, in the order of trying, is a <i>ladder</i>. A component takes the first
 * method that suits it. It falls back to the next if that one gives up, or runs out of memory where a leaner one might
 * not. A judge-size board goes to the {@link MemoBacktracker} before any of these.
 */
@SuppressWarnings("ImmutableEnumChecker") // each field is a pure function
public enum CountingMethod {

    /** Pieces used at most once each, as with the twelve pentominoes. */
    ONCE_EACH(OnceEachBacktracker::suits, CountingMethod::countOnceEach, OnceEachBacktracker::unrank),

    /** Dominoes in a component that is not narrow. */
    DETERMINANT(Kasteleyn::suits, Kasteleyn::count, null),

    /** L-trominoes alone, in a component that is roughly square. */
    QUADRANTS(QuadrantProduct::suits, QuadrantProduct::count, null),

    /** Any number of dominoes, L-trominoes and their like, in a component of some size. */
    MEET_IN_THE_MIDDLE(
            MeetInTheMiddle::suits,
            (order, budget) ->
                    MeetInTheMiddle.of(order, budget).map(meeting -> meeting.count(BlockLayer.SWEEP, budget)),
            null),

    /** Pieces of up to four cells, whose frontiers fill matrices well. */
    BLOCK_SWEEP(order -> order.model().usablePieces().allMatch(piece -> piece.size() <= 4), BlockLayer.SWEEP),

    /** Any pieces and limits. */
    BUCKET_SWEEP(
            order -> true,
            CountingMethod::countInBuckets,
            (order, pick, budget) -> Optional.of(new Unranking(order, pick, budget).run(BucketLayer.SWEEP)));

    /**
     * Lays the tilings with the ranks that are picked once the count is known, and gives that count. Nothing, if it
     * gives up.
     */
    @FunctionalInterface
    private interface Unranker {
        Optional<BigInteger> unrank(SweepOrder order, Function<BigInteger, Picks> pick, Budget budget);
    }

    private final Predicate<SweepOrder> suits;
    private final BiFunction<SweepOrder, Budget, Optional<BigInteger>> counter;
    private final @Nullable Unranker unranker;

    CountingMethod(
            Predicate<SweepOrder> suits,
            BiFunction<SweepOrder, Budget, Optional<BigInteger>> counter,
            @Nullable Unranker unranker) {
        this.suits = suits;
        this.counter = counter;
        this.unranker = unranker;
    }

    CountingMethod(Predicate<SweepOrder> suits, FrontierSweep.Method sweep) {
        this(
                suits,
                (order, budget) -> Optional.of(FrontierSweep.count(order, sweep, budget)),
                (order, pick, budget) -> Optional.of(new Unranking(order, pick, budget).run(sweep)));
    }

    /** In a huge tree so many branches meet that the sweep is quicker, as long as its memory lasts. */
    private static Optional<BigInteger> countOnceEach(SweepOrder order, Budget budget) {
        return OnceEachBacktracker.of(order, budget).flatMap(tree -> {
            if (!tree.isHuge()) {
                return tree.count();
            }
            Optional<BigInteger> swept = budget.scopedOr(Optional.empty(), () -> countInBuckets(order, budget));
            return swept.or(tree::count);
        });
    }

    private static Optional<BigInteger> countInBuckets(SweepOrder order, Budget budget) {
        return Optional.of(SymmetryBreaker.countConfined(
                order, confined -> FrontierSweep.count(confined, BucketLayer.SWEEP, budget), budget));
    }

    static BigInteger count(List<CountingMethod> ladder, SweepOrder order, Budget budget) {
        return descend(ladder, order, method -> method.counter.apply(order, budget), budget);
    }

    /**
     * Lays tilings of the component by their ranks, and gives its count. After a fallback, {@code pick} may be asked
     * again.
     */
    static BigInteger unrank(
            List<CountingMethod> ladder, SweepOrder order, Function<BigInteger, Picks> pick, Budget budget) {
        return descend(
                ladder,
                order,
                method -> method.unranker == null ? Optional.empty() : method.unranker.unrank(order, pick, budget),
                budget);
    }

    private static BigInteger descend(
            List<CountingMethod> ladder,
            SweepOrder order,
            Function<CountingMethod, Optional<BigInteger>> attempt,
            Budget budget) {
        for (CountingMethod method : ladder) {
            if (method.suits.test(order)) {
                Optional<BigInteger> count = method.hasLeanerSuccessor(order)
                        ? budget.scopedOr(Optional.empty(), () -> attempt.apply(method))
                        : budget.scoped(() -> attempt.apply(method));
                if (count.isPresent()) {
                    return count.get();
                }
            }
        }
        throw new AssertionError("the last method suits every puzzle");
    }

    /**
     * Whether to fall back if this method runs out of memory. The methods that cannot unrank hold more at once than a
     * sweep does. Blocks for long pieces can be mostly zeros, which buckets do not store. Both sweeps rank tilings
     * alike, so no page of tilings depends on the memory.
     */
    private boolean hasLeanerSuccessor(SweepOrder order) {
        return unranker == null || (this == BLOCK_SWEEP && !order.hasShortPieces());
    }
}
