package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.internal.sweep.FrontierSweep.LARGE;

import dev.gridsolver.search.Budget;
import dev.gridsolver.tiling.internal.backtrack.MemoBacktracker;
import dev.gridsolver.tiling.internal.backtrack.OnceEachBacktracker;
import dev.gridsolver.tiling.internal.block.BlockLayer;
import dev.gridsolver.tiling.internal.block.MeetInTheMiddle;
import dev.gridsolver.tiling.internal.plan.Cover;
import dev.gridsolver.tiling.internal.quadrant.QuadrantProduct;
import dev.gridsolver.tiling.internal.rank.Picks;
import dev.gridsolver.tiling.internal.rank.Unranking;
import dev.gridsolver.tiling.internal.sweep.BucketLayer;
import dev.gridsolver.tiling.internal.sweep.FrontierSweep;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The ways to count the tilings of a room, and which puzzle takes which: the first that suits it and does not give up.
 * Before any of these, a judge-size board goes to the {@link MemoBacktracker} unplanned.
 */
enum CountingMethod {
    /** Pieces used at most once each, as with the twelve pentominoes. */
    ONCE_EACH(OnceEachBacktracker::suits),

    /** L-trominoes in a room that is roughly square. */
    QUADRANTS(QuadrantProduct::suits),

    /** Any number of dominoes, L-trominoes and their like, in a room of some size. */
    MEET_IN_THE_MIDDLE(cover -> cover.isPlain()
            && cover.items() >= CountingMethod.WORTH_MEETING
            && cover.puzzle().roomsAreIndependent()
            && cover.hasShortPieces()
            && cover.pieces().stream().anyMatch(piece -> piece.size() < 4)),

    /** Pieces of up to four cells, whose frontiers fill matrices well. */
    BLOCK_SWEEP(cover -> cover.pieces().stream().allMatch(piece -> piece.size() <= 4)),

    /** Any pieces and limits. */
    BUCKET_SWEEP(cover -> true);

    private static final int WORTH_MEETING = 100;
    static final FrontierSweep.Method BLOCKS =
            new FrontierSweep.Method(BlockLayer.inShardsOf(BlockLayer.LONGS_PER_SHARD), LARGE);
    private static final FrontierSweep.Method BUCKETS = new FrontierSweep.Method(BucketLayer::new, LARGE);

    @SuppressWarnings("ImmutableEnumChecker") // each is a pure function
    private final Predicate<Cover> suits;

    CountingMethod(Predicate<Cover> suits) {
        this.suits = suits;
    }

    static BigInteger count(Cover cover, Budget budget) {
        for (CountingMethod method : values()) {
            Optional<BigInteger> count = method.suits.test(cover) ? method.tryToCount(cover, budget) : Optional.empty();
            if (count.isPresent()) {
                return count.get();
            }
        }
        throw new AssertionError("the last method suits every puzzle");
    }

    /** Lays tilings of the room by their ranks, and gives its count. Every sweep puts them in the same order. */
    static BigInteger unrank(Cover cover, Function<BigInteger, Picks> pick, Budget budget) {
        Optional<OnceEachBacktracker> done =
                ONCE_EACH.suits.test(cover) ? OnceEachBacktracker.search(cover, budget) : Optional.empty();
        if (done.isEmpty()) {
            return new Unranking(cover, pick, budget).run(BLOCK_SWEEP.suits.test(cover) ? BLOCKS : BUCKETS);
        }
        Picks picks = pick.apply(done.get().count());
        done.get().unrank(picks.ranks(), picks.tilings());
        return done.get().count();
    }

    private Optional<BigInteger> tryToCount(Cover cover, Budget budget) {
        Supplier<Optional<BigInteger>> count = () -> switch (this) {
            case ONCE_EACH -> OnceEachBacktracker.search(cover, budget).map(OnceEachBacktracker::count);
            case QUADRANTS -> QuadrantProduct.count(cover, budget);
            case MEET_IN_THE_MIDDLE -> MeetInTheMiddle.of(cover, budget).map(meeting -> meeting.count(BLOCKS, budget));
            case BLOCK_SWEEP -> Optional.of(FrontierSweep.count(cover, BLOCKS, budget));
            case BUCKET_SWEEP -> Optional.of(FrontierSweep.count(cover, BUCKETS, budget));
        };
        return hasLeanerSuccessor(cover) ? budget.scopedOr(Optional.empty(), count) : budget.scoped(count);
    }

    /**
     * Quadrants are held all four at once, and a meeting holds two layers where a sweep holds one. Matrices of long pieces can be mostly
     * zeros, which buckets do not store.
     */
    private boolean hasLeanerSuccessor(Cover cover) {
        return this == QUADRANTS || this == MEET_IN_THE_MIDDLE || (this == BLOCK_SWEEP && !cover.hasShortPieces());
    }
}
