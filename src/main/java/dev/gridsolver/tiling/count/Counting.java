package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Symmetry;
import dev.gridsolver.tiling.count.backtrack.MemoBacktracker;
import dev.gridsolver.tiling.count.rank.MixedRadix;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Plan;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.optimize.Engine;
import dev.gridsolver.tiling.optimize.portfolio.BoardSearch;
import dev.gridsolver.tiling.presolve.Presolve;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;

/** Counts a board's tilings: the presolve, then a slice of work for the methods that may show "none", then one exact method for each room. */
public final class Counting {
    /** The share of the progress for counting all tilings; the symmetric ones are far fewer. */
    private static final double IDENTITY_SHARE = 0.9;

    /** Plans that promise less work than 2 to this power, and smaller rooms, are counted as soon as they could be searched. */
    private static final double COST_WORTH_A_SEARCH = 28;

    private static final int CELLS_WORTH_A_SEARCH = 120;
    private static final long SEARCH_WORK = 1_000_000;
    private static final long SEARCH_WORK_PER_CELL = 500;

    final List<CountingMethod> ladder;
    final Arrangement forced;
    final Plan plan;

    private Counting(List<CountingMethod> ladder, Arrangement forced, Plan plan) {
        this.ladder = ladder;
        this.forced = forced;
        this.plan = plan;
    }

    public static BigInteger count(Engine engine, Board board, List<Piece> pieces, Budget budget) {
        return budget.scoped(() -> MemoBacktracker.of(board, pieces, budget))
                .or(() -> prepare(engine, board, pieces, budget).map(counting -> counting.count(budget)))
                .orElse(BigInteger.ZERO);
    }

    /** By Burnside's lemma, the classes are the mean, over the symmetries, of the tilings that each leaves unchanged. */
    public static BigInteger countClasses(
            Engine engine, Board board, List<Piece> pieces, boolean swapsMirrorImages, Budget budget) {
        BigInteger sum = budget.progress()
                .stage(0, IDENTITY_SHARE, () -> budget.scoped(() -> count(engine, board, pieces, budget)));
        if (sum.signum() == 0) {
            return sum;
        }
        Map<Symmetry, int[]> images = Puzzle.of(board, List.of(), Objective.ANY_TILING, budget)
                .region()
                .symmetries(budget);
        Map<Symmetry, List<Piece>> group = PieceOrbits.under(images.keySet(), pieces, swapsMirrorImages, budget);
        for (Map.Entry<Symmetry, List<Piece>> member : group.entrySet()) {
            Symmetry symmetry = member.getKey();
            if (symmetry != Symmetry.IDENTITY) {
                sum = sum.add(budget.progress()
                        .stage(
                                IDENTITY_SHARE,
                                1,
                                () -> budget.scoped(() -> {
                                    List<Piece> binding =
                                            Presolve.withBindingLimits(member.getValue(), board.openCells());
                                    Plan plan =
                                            Plan.of(Puzzle.of(board, binding, Objective.ANY_TILING, budget), budget);
                                    return CountingMethod.count(
                                            engine.ladder(),
                                            new Cover(
                                                    plan,
                                                    Objects.requireNonNull(images.get(symmetry)),
                                                    symmetry.order()),
                                            budget);
                                })));
            }
        }
        return sum.divide(BigInteger.valueOf(group.size()));
    }

    /** Nothing, if it is shown that there is no tiling. */
    static Optional<Counting> prepare(Engine engine, Board board, List<Piece> pieces, Budget budget) {
        if (!(engine.presolve(board, pieces, Objective.ANY_TILING, budget) instanceof Presolve.Reduced reduced)) {
            return Optional.empty();
        }
        Plan plan = Plan.of(reduced.rest(), reduced.rooms(), budget);
        boolean isDear = plan.cost() > COST_WORTH_A_SEARCH && plan.order().length > CELLS_WORTH_A_SEARCH;
        return isDear && budget.scopedOr(false, () -> refutes(engine, reduced, budget))
                ? Optional.empty()
                : Optional.of(new Counting(engine.ladder(), reduced.forced(), plan));
    }

    private static boolean refutes(Engine engine, Presolve.Reduced reduced, Budget budget) {
        long end = budget.work()
                + SEARCH_WORK
                + SEARCH_WORK_PER_CELL * reduced.rest().region().size();
        BoardSearch search = engine.onOneThread()
                .start(reduced, new Arrangement(reduced.rest(), budget), new SplittableRandom(Engine.SEED), budget);
        while (!search.isOver() && budget.work() < end) {
            search.playRound(budget);
        }
        return search.refutation() != null;
    }

    private BigInteger count(Budget budget) {
        return new MixedRadix(countEach(plan.parts(), 1, budget), budget).product();
    }

    /** The rooms' counts, up to the first 0. Together they are this share of the progress. */
    List<BigInteger> countEach(List<Cover> rooms, double share, Budget budget) {
        List<BigInteger> counts = new ArrayList<>();
        double perItem =
                share / Math.max(1, rooms.stream().mapToInt(Cover::items).sum());
        double done = 0;
        for (Cover room : rooms) {
            BigInteger count = budget.progress()
                    .stage(done, done + perItem * room.items(), () -> CountingMethod.count(ladder, room, budget));
            counts.add(count);
            if (count.signum() == 0) {
                break;
            }
            done += perItem * room.items();
        }
        return counts;
    }
}
