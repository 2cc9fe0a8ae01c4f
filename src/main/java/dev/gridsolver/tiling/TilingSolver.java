package dev.gridsolver.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.count.Counting;
import dev.gridsolver.tiling.count.Selecting;
import dev.gridsolver.tiling.count.rank.Ranks;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.optimize.Engine;
import dev.gridsolver.tiling.optimize.portfolio.Totals;
import dev.gridsolver.tiling.query.Alternatives;
import dev.gridsolver.tiling.query.Backbone;
import dev.gridsolver.tiling.query.Shuffle;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds, optimises, counts, lists and samples the tilings of a board, exactly and at any size. It picks its methods from the puzzle alone.
 * Thread-safe: each call has its own search. Each method throws a {@link LimitReachedException} if the budget runs out before it has
 * an answer.
 */
public final class TilingSolver {
    /** The greatest value or cost of a piece. */
    public static final int MAX_PRICE = 1_000_000;

    /** The share of the progress for the first tiling, where more is to be done with it. */
    private static final double FIRST_SHARE = 0.3;

    private static final Engine ENGINE = Engine.USUAL;

    private TilingSolver() {}

    public static BigInteger count(Board board, List<Piece> pieces, Budget budget) {
        return Counting.count(ENGINE, board, pieces, budget);
    }

    /** Counts as one the tilings that a symmetry of the open cells and of each piece maps to each other. */
    public static BigInteger countUpToSymmetry(Board board, List<Piece> pieces, Budget budget) {
        return Counting.countClasses(ENGINE, board, pieces, false, budget);
    }

    /**
     * The same, where a reflection may also swap two pieces that are mirror images and have the same limits. No two pieces may share
     * an orientation.
     */
    public static BigInteger countUpToSymmetrySwappingMirrorImages(Board board, List<Piece> pieces, Budget budget) {
        return Counting.countClasses(ENGINE, board, pieces, true, budget);
    }

    /** Up to {@code limit} tilings from {@code offset} on, in an order that depends on the board and pieces alone. */
    public static Selection list(Board board, List<Piece> pieces, BigInteger offset, int limit, Budget budget) {
        return selection(Selecting.select(ENGINE, board, pieces, count -> Ranks.page(count, offset, limit), budget));
    }

    /** Tilings drawn independently and uniformly. The same seed gives the same ones. */
    public static Selection sample(Board board, List<Piece> pieces, long seed, int limit, Budget budget) {
        return selection(Selecting.select(ENGINE, board, pieces, count -> Ranks.sample(count, seed, limit), budget));
    }

    /** Any one tiling, found without a count, or the proof that there is none. */
    public static Finding find(Board board, List<Piece> pieces, Budget budget) {
        return find(board, pieces, null, 1, budget).first();
    }

    /**
     * So many different tilings, or all that there are if they are fewer.
     *
     * @param seed if not null, asks for a first tiling that looks random, and is the same for the same seed and memory
     */
    public static Findings find(Board board, List<Piece> pieces, @Nullable Long seed, int limit, Budget budget) {
        Engine engine = seed == null ? ENGINE : ENGINE.onOneThread();
        SplittableRandom random = new SplittableRandom(seed == null ? Engine.SEED : seed);
        double share = seed == null && limit == 1 ? 1 : FIRST_SHARE;
        Engine.Result result = budget.progress()
                .stage(0, share, () -> solve(engine, board, pieces, Objective.ANY_TILING, random, budget));
        Arrangement first = result.best();
        if (first == null) {
            return new Findings(List.of(), result.reason());
        }
        if (seed != null) {
            budget.progress().stage(share, 1 - share, () -> Shuffle.mix(first, random, budget));
        }
        List<Arrangement> all =
                budget.progress().stage(1 - share, 1, () -> Alternatives.upTo(limit, engine, first, random, budget));
        return new Findings(all.stream().map(TilingSolver::tiling).toList(), null);
    }

    /** The placements that lie in every tiling, or the proof that there is no tiling. They cover the board just if it has only one. */
    public static Finding forced(Board board, List<Piece> pieces, Budget budget) {
        SplittableRandom random = new SplittableRandom(Engine.SEED);
        Engine.Result result = budget.progress()
                .stage(0, FIRST_SHARE, () -> solve(ENGINE, board, pieces, Objective.ANY_TILING, random, budget));
        Arrangement any = result.best();
        return any == null
                ? new Finding(null, result.reason())
                : new Finding(
                        tiling(budget.progress().stage(FIRST_SHARE, 1, () -> Backbone.of(ENGINE, any, budget))), null);
    }

    /**
     * The most cells that the pieces can cover or, if the budget runs out first, the best packing found, marked as such.
     *
     * @throws LimitReachedException if it runs out before any packing has met the pieces' {@code min}s
     */
    public static Packing pack(Board board, List<Piece> pieces, Budget budget) {
        Optimum most = optimum(board, pieces, Objective.mostCells(pieces), budget);
        return new Packing(most.finding(), (int) most.total(), (int) most.bound(), most.stoppedBy());
    }

    /**
     * Like {@link #pack}, for the greatest total value.
     *
     * @param values for each piece, what a copy is worth: from 0 to {@link #MAX_PRICE}
     */
    public static Optimum mostValuable(Board board, List<Piece> pieces, List<Integer> values, Budget budget) {
        return optimum(board, pieces, new Objective(worths(values, 1, pieces), true), budget);
    }

    /**
     * The tiling of the least total cost or, if the budget runs out after a first one, the best found, marked as such.
     *
     * @param costs for each piece, what a copy costs: from 0 to {@link #MAX_PRICE}
     */
    public static Optimum cheapest(Board board, List<Piece> pieces, List<Integer> costs, Budget budget) {
        return optimum(board, pieces, new Objective(worths(costs, -1, pieces), false), budget);
    }

    private static List<Long> worths(List<Integer> prices, long sign, List<Piece> pieces) {
        if (prices.size() != pieces.size() || prices.stream().anyMatch(price -> price < 0 || price > MAX_PRICE)) {
            throw new IllegalArgumentException(
                    "each of the " + pieces.size() + " pieces needs a price from 0 to " + MAX_PRICE);
        }
        return prices.stream().map(price -> sign * price).toList();
    }

    private static Optimum optimum(Board board, List<Piece> pieces, Objective objective, Budget budget) {
        Engine.Result result;
        try {
            result = solve(ENGINE, board, pieces, objective, new SplittableRandom(Engine.SEED), budget);
        } catch (LimitReachedException limit) {
            if (!objective.allowsGaps() || Areas.required(pieces) > 0) {
                throw limit;
            }
            long bound = Totals.knapsackBound(pieces, objective, board.openCells());
            return new Optimum(new Finding(Tiling.EMPTY, null), 0, bound, bound == 0 ? null : limit);
        }
        Arrangement best = result.best();
        if (best == null) {
            return new Optimum(new Finding(null, result.reason()), 0, 0, null);
        }
        long total = Math.abs(best.worth());
        budget.progress().noteBest(total);
        return new Optimum(new Finding(tiling(best), null), total, Math.abs(result.bound()), result.stoppedBy());
    }

    private static Engine.Result solve(
            Engine engine,
            Board board,
            List<Piece> pieces,
            Objective objective,
            SplittableRandom random,
            Budget budget) {
        return engine.solve(engine.presolve(board, pieces, objective, budget), random, true, budget);
    }

    private static Selection selection(Selecting.Result result) {
        return new Selection(
                result.count(),
                result.tilings().stream().map(TilingSolver::tiling).toList());
    }

    static Tiling tiling(Arrangement laid) {
        Region region = laid.puzzle().region();
        int[] anchors = laid.anchors().toArray();
        return new Tiling(
                laid.puzzle().pieces(),
                Arrays.stream(anchors)
                        .mapToObj(anchor -> laid.lyingAt(anchor).shape())
                        .toArray(Shape[]::new),
                Arrays.stream(anchors)
                        .map(anchor -> laid.lyingAt(anchor).piece())
                        .toArray(),
                Arrays.stream(anchors).map(region::row).toArray(),
                Arrays.stream(anchors).map(region::column).toArray());
    }
}
