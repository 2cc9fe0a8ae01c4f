package dev.gridsolver.tiling;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.ProgressMeter;
import dev.gridsolver.tiling.count.Burnside;
import dev.gridsolver.tiling.count.Counting;
import dev.gridsolver.tiling.count.CountingMethod;
import dev.gridsolver.tiling.count.Selecting;
import dev.gridsolver.tiling.count.backtrack.MemoBacktracker;
import dev.gridsolver.tiling.count.rank.Ranks;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Translation;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.presolve.Presolve;
import dev.gridsolver.tiling.query.Alternatives;
import dev.gridsolver.tiling.query.Backbone;
import dev.gridsolver.tiling.query.Coverage;
import dev.gridsolver.tiling.query.Shuffle;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers every question about a tiling puzzle, exactly. Every question takes the same steps:
 *
 * <pre>
 *   puzzle, model, presolve, components, optimise or count, check against the puzzle
 * </pre>
 *
 * Thread-safe, since each call has its own search. A method throws a {@link LimitReachedException} if the budget runs
 * out before it has an answer.
 *
 * @param ladder the counting methods, in the order in which they are tried
 */
public record TilingSolver(Optimizer optimizer, List<CountingMethod> ladder) {
    public static final TilingSolver USUAL = new TilingSolver(Optimizer.USUAL, List.of(CountingMethod.values()));

    /** The share of the progress for the first part of a question that has several. */
    private static final double FIRST_SHARE = 0.3;
    /** The share of the progress for counting all tilings; the symmetric ones are far fewer. */
    private static final double IDENTITY_SHARE = 0.9;

    /**
     * The placements that lie in every tiling.
     *
     * @param placements as one tiling, or else the reason why there is no tiling
     * @param isUnique whether there is exactly one tiling
     */
    public record Forced(Answer<Tiling> placements, boolean isUnique) {}

    public BigInteger count(Puzzle puzzle, Budget budget) {
        return budget.scoped(() -> MemoBacktracker.count(puzzle, budget)
                .or(() -> counting(new Translation(puzzle, Goal.ANY_TILING), budget)
                        .map(counting -> counting.count(budget)))
                .orElse(BigInteger.ZERO));
    }

    /**
     * Counts as one the tilings that a symmetry of the board and of each piece maps to each other. The puzzle may have
     * no zones and no placed pieces.
     *
     * @param swapsMirrorImages whether a reflection may also swap two pieces that are mirror images and have the same
     *     limits; no two pieces may then share an orientation
     */
    public BigInteger countUpToSymmetry(Puzzle puzzle, boolean swapsMirrorImages, Budget budget) {
        BigInteger all = budget.progress().stage(0, IDENTITY_SHARE, () -> count(puzzle, budget));
        return all.signum() == 0
                ? all
                : budget.progress()
                        .stage(
                                IDENTITY_SHARE,
                                1,
                                () -> Burnside.classes(puzzle, all, swapsMirrorImages, ladder, budget));
    }

    /** In how many tilings each cell lies under a piece of this name, or under any if that is null. */
    public Coverage coverage(Puzzle puzzle, @Nullable String piece, Budget budget) {
        Translation translation = new Translation(puzzle, Goal.ANY_TILING);
        return counting(translation, budget)
                .map(counting ->
                        Coverage.of(translation, counting, name -> piece == null || piece.equals(name), budget))
                .orElseGet(() -> Coverage.none(puzzle.board()));
    }

    /** Up to {@code limit} tilings from {@code offset} on, in an order that depends on the puzzle alone. */
    public Selection<Tiling> list(Puzzle puzzle, BigInteger offset, int limit, Budget budget) {
        return select(puzzle, count -> Ranks.page(count, offset, limit), budget);
    }

    /** Tilings drawn independently and uniformly. The same seed gives the same ones. */
    public Selection<Tiling> sample(Puzzle puzzle, long seed, int limit, Budget budget) {
        return select(puzzle, count -> Ranks.sample(count, seed, limit), budget);
    }

    /** Any one tiling, found without a count, or the proof that there is none. */
    public Answer<Tiling> find(Puzzle puzzle, Budget budget) {
        return find(puzzle, null, 1, budget);
    }

    /**
     * So many different tilings, or all that there are if they are fewer.
     *
     * @param seed if not null, asks for a first tiling that looks random, and is the same for the same seed and memory
     */
    public Answer<Tiling> find(Puzzle puzzle, @Nullable Long seed, int limit, Budget budget) {
        Translation translation = new Translation(puzzle, Goal.ANY_TILING);
        Optimizer searcher = seed == null ? optimizer : optimizer.onOneThread();
        SplittableRandom random = new SplittableRandom(seed == null ? Optimizer.SEED : seed);
        ProgressMeter progress = budget.progress();
        double share = seed == null && limit == 1 ? 1 : FIRST_SHARE;
        Answer<Arrangement> any = progress.stage(0, share, () -> search(searcher, translation, random, budget));
        Arrangement first = any.tiling();
        if (first == null) {
            return checked(translation, any);
        } else if (seed != null) {
            progress.stage(share, 1 - share, () -> Shuffle.mix(first, random, budget));
        }
        return checked(
                translation,
                Answer.of(
                        progress.stage(1 - share, 1, () -> Alternatives.upTo(limit, searcher, first, random, budget))));
    }

    public Forced forced(Puzzle puzzle, Budget budget) {
        Translation translation = new Translation(puzzle, Goal.ANY_TILING);
        SplittableRandom random = new SplittableRandom(Optimizer.SEED);
        Answer<Arrangement> any =
                budget.progress().stage(0, FIRST_SHARE, () -> search(optimizer, translation, random, budget));
        Arrangement first = any.tiling();
        if (first == null) {
            return new Forced(checked(translation, any), false);
        }
        Arrangement backbone = budget.progress().stage(FIRST_SHARE, 1, () -> Backbone.of(optimizer, first, budget));
        Tiling placements = translation.tiling(backbone);
        new Referee(puzzle).requireLawful(placements);
        // Gaps are pieces of the model, so the backbone covers every item only if the tiling is unique.
        return new Forced(Answer.of(List.of(placements)), backbone.freeCells() == 0);
    }

    /** The best tiling for a goal. If the budget runs out after a first one, it is the best found, marked as such. */
    public Answer<Tiling> optimize(Puzzle puzzle, Goal goal, Budget budget) {
        Translation translation = new Translation(puzzle, goal);
        Answer<Tiling> best;
        try {
            best = checked(translation, search(optimizer, translation, new SplittableRandom(Optimizer.SEED), budget));
        } catch (LimitReachedException limit) {
            best = translation.packingOfThePlacedPieces(limit).orElseThrow(() -> limit);
            new Referee(puzzle).requireTrue(best, goal);
        }
        if (best.reason() == null) {
            budget.progress().noteBest(best.total());
        }
        return best;
    }

    private static Answer<Arrangement> search(
            Optimizer searcher, Translation translation, SplittableRandom random, Budget budget) {
        return searcher.solve(Presolve.of(translation, budget), random, budget, new Optimizer.Listener() {
            @Override
            public void covered(double share) {
                budget.progress().noteFraction(share);
            }

            @Override
            public void reached(long weight) {
                budget.progress().noteBest(translation.total(weight));
            }
        });
    }

    /** Nothing, if it is shown that there is no tiling. */
    private Optional<Counting> counting(Translation translation, Budget budget) {
        return Counting.prepare(Presolve.of(translation, budget), optimizer, ladder, budget);
    }

    private Selection<Tiling> select(Puzzle puzzle, Function<BigInteger, List<BigInteger>> ranksFor, Budget budget) {
        Translation translation = new Translation(puzzle, Goal.ANY_TILING);
        Selection<Arrangement> chosen = counting(translation, budget)
                .map(counting -> Selecting.select(counting, ranksFor, budget))
                .orElse(new Selection<>(BigInteger.ZERO, List.of()));
        return new Selection<>(
                chosen.count(),
                chosen.tilings().isEmpty()
                        ? List.of()
                        : checked(translation, Answer.of(chosen.tilings())).tilings());
    }

    private static Answer<Tiling> checked(Translation translation, Answer<Arrangement> found) {
        Answer<Tiling> answer = translation.answer(found);
        new Referee(translation.puzzle()).requireTrue(answer, translation.goal());
        return answer;
    }
}
