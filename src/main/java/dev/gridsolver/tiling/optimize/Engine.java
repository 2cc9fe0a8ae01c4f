package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.count.CountingMethod;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.optimize.exactcover.Backtracking;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import dev.gridsolver.tiling.optimize.exactcover.Diving;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.local.FirstFit;
import dev.gridsolver.tiling.optimize.local.LocalRepair;
import dev.gridsolver.tiling.optimize.local.NeighbourhoodSearch;
import dev.gridsolver.tiling.optimize.local.Rebalancing;
import dev.gridsolver.tiling.optimize.local.Rectangles;
import dev.gridsolver.tiling.optimize.portfolio.BoardSearch;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Totals;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one way from a puzzle to its best arrangement: the presolve, then a portfolio for each room.
 *
 * @param ladder the ways to count, in the order of trying
 * @param presolves false only to show that the answers are the same without
 * @param threads one, if the same seed must give the same arrangement
 */
public record Engine(List<Method.Kind> lineUp, List<CountingMethod> ladder, boolean presolves, int threads) {
    /** Every method, in the order of their first turns. */
    public static final List<Method.Kind> LINE_UP = List.of(
            Matching.KIND,
            CornerSearch.KIND,
            Rectangles.KIND,
            LocalRepair.KIND,
            Rebalancing.KIND,
            Backtracking.WITH_RESTARTS,
            ObjectiveProbing.KIND,
            LinearRelaxation.KIND,
            Diving.KIND,
            BeamSweep.FORWARD,
            BeamSweep.BACKWARD,
            Backtracking.IN_ONE_RUN,
            NeighbourhoodSearch.KIND);

    public static final Engine USUAL = new Engine(LINE_UP, true, Integer.MAX_VALUE);

    /** Random choices come from this unless a caller gives a seed, so that a puzzle costs about the same on every call. */
    public static final long SEED = 1;

    /**
     * What a search has come to.
     *
     * @param best null just if there is a {@code reason}
     * @param bound no arrangement has a larger total
     * @param stoppedBy the limit that came before a proof, if one did
     */
    public record Result(
            @Nullable Arrangement best,
            @Nullable Reason reason,
            long bound,
            @Nullable LimitReachedException stoppedBy) {}

    public Engine(List<Method.Kind> lineUp, boolean presolves, int threads) {
        this(lineUp, List.of(CountingMethod.values()), presolves, threads);
    }

    public Engine onOneThread() {
        return new Engine(lineUp, ladder, presolves, 1);
    }

    /** Leaves out the pieces that may not be used. */
    public Presolve.Outcome presolve(Board board, List<Piece> pieces, Objective objective, Budget budget) {
        int[] indices = IntStream.range(0, pieces.size())
                .filter(piece -> pieces.get(piece).max() > 0)
                .toArray();
        List<Piece> usable = Arrays.stream(indices).mapToObj(pieces::get).toList();
        Reason reason = Presolve.refuteArea(usable, board.openCells(), objective, budget);
        return reason != null
                ? new Presolve.Refuted(reason)
                : reduce(Puzzle.of(board, usable, objective.of(indices), budget), budget);
    }

    public Presolve.Outcome presolve(Puzzle puzzle, Budget budget) {
        Reason reason = Presolve.refuteArea(puzzle.pieces(), puzzle.region().size(), puzzle.objective(), budget);
        return reason != null ? new Presolve.Refuted(reason) : reduce(puzzle, budget);
    }

    private Presolve.Outcome reduce(Puzzle puzzle, Budget budget) {
        return presolves ? Presolve.of(puzzle, budget) : Presolve.Reduced.not(puzzle, budget);
    }

    /** {@code board} is empty, and comes to hold the best arrangement of the rest. */
    public BoardSearch start(Presolve.Reduced reduced, Arrangement board, SplittableRandom random, Budget budget) {
        if (reduced.rest().objective().allowsGaps()) {
            FirstFit.fill(board, budget);
        }
        return new BoardSearch(board, reduced.rooms(), reduced.mostCovered(), lineUp, random, threads, budget);
    }

    /**
     * Searches until the best arrangement is proven or a limit comes.
     *
     * @param reports whether its progress is that of the whole solve
     * @throws LimitReachedException if that comes before any arrangement
     */
    public Result solve(Presolve.Outcome presolved, SplittableRandom random, boolean reports, Budget budget) {
        if (!(presolved instanceof Presolve.Reduced reduced)) {
            return new Result(null, ((Presolve.Refuted) presolved).reason(), 0, null);
        }
        Arrangement whole = reduced.forced();
        Arrangement rest = new Arrangement(reduced.rest(), budget);
        BoardSearch search = null;
        LimitReachedException stoppedBy = null;
        try {
            search = start(reduced, rest, random, budget);
            while (!search.isOver()) {
                if (reports) {
                    report(search, whole, budget);
                }
                search.playRound(budget);
            }
        } catch (LimitReachedException limit) {
            stoppedBy = limit;
        }
        Reason.Kind refutation = search == null ? null : search.refutation();
        if (refutation != null) {
            return new Result(null, reason(refutation, whole.puzzle()), 0, null);
        } else if (!rest.isComplete()) {
            throw Objects.requireNonNull(stoppedBy);
        }
        Puzzle puzzle = rest.puzzle();
        long bound = whole.worth()
                + (search == null
                        ? Totals.knapsackBound(
                                puzzle.pieces(),
                                puzzle.objective(),
                                puzzle.region().size())
                        : search.bound());
        whole.layAll(rest, 0, 0);
        return new Result(whole, null, bound, whole.worth() == bound ? null : stoppedBy);
    }

    private static void report(BoardSearch search, Arrangement forced, Budget budget) {
        Arrangement best = search.best();
        if (best == null) {
            budget.progress().noteFraction(search.coveredShare());
        } else {
            budget.progress().noteBest(Math.abs(forced.worth() + best.worth()));
        }
    }

    private static Reason reason(Reason.Kind kind, Puzzle puzzle) {
        return kind == Reason.Kind.SEARCH
                ? Presolve.searchedOut(puzzle.objective(), puzzle.region().size())
                : new Reason(
                        kind,
                        "once forced pieces are laid and hopeless placements ruled out, the other cells can be given weights under which the "
                                + (puzzle.objective().allowsGaps()
                                        ? "required pieces cannot fit"
                                        : "pieces cannot add up to them"),
                        List.of());
    }
}
