package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.count.rank.MixedRadix;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.optimize.Engine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays the tilings that have given ranks. A rank has a digit for each room, so it needs every room's count. The last room, which is the
 * dearest, is counted and unranked in one go; the others are counted before it and unranked after it.
 */
public final class Selecting {
    /** Some tilings, and the number of all. */
    public record Result(BigInteger count, List<Arrangement> tilings) {}

    private static final Result NONE = new Result(BigInteger.ZERO, List.of());

    private final Counting counting;
    private final Function<BigInteger, List<BigInteger>> ranksFor;
    private final Budget budget;
    private final List<Cover> rooms;
    private final List<List<BigInteger>> digits = new ArrayList<>();
    private final List<Arrangement> tilings = new ArrayList<>();
    private BigInteger count = BigInteger.ZERO;

    /** What the tilings take. They are made inside a method's scope, and outlive it. */
    private long bytes;

    private Selecting(Counting counting, Function<BigInteger, List<BigInteger>> ranksFor, Budget budget) {
        this.counting = counting;
        this.ranksFor = ranksFor;
        this.budget = budget;
        rooms = counting.plan.parts();
    }

    /** {@code ranksFor} picks the ranks once it is told the count. */
    public static Result select(
            Engine engine,
            Board board,
            List<Piece> pieces,
            Function<BigInteger, List<BigInteger>> ranksFor,
            Budget budget) {
        return Counting.prepare(engine, board, pieces, budget)
                .map(counting -> new Selecting(counting, ranksFor, budget).select())
                .orElse(NONE);
    }

    private Result select() {
        int last = rooms.size() - 1;
        double othersShare = (1 - rooms.get(last).items() / Math.max(1.0, counting.plan.order().length)) / 2;
        List<BigInteger> counts = counting.countEach(rooms.subList(0, last), othersShare, budget);
        if (counts.contains(BigInteger.ZERO)) {
            return NONE;
        }
        budget.progress()
                .stage(
                        othersShare,
                        1 - othersShare,
                        () -> CountingMethod.unrank(
                                counting.ladder, rooms.get(last), ofLast -> pickRanks(counts, ofLast), budget));
        budget.reserve(bytes);
        for (int room = 0; room < last && !tilings.isEmpty(); room++) {
            int index = room;
            double done = 1 - othersShare * (last - room) / last;
            budget.progress()
                    .stage(
                            done,
                            done,
                            () -> CountingMethod.unrank(
                                    counting.ladder, rooms.get(index), known -> picksIn(index), budget));
        }
        return new Result(count, tilings.stream().map(this::withForcedPieces).toList());
    }

    private Picks pickRanks(List<BigInteger> otherCounts, BigInteger lastCount) {
        MixedRadix radix = new MixedRadix(
                Stream.concat(otherCounts.stream(), Stream.of(lastCount)).toList(), budget);
        count = radix.product();
        digits.clear();
        tilings.clear();
        long before = budget.reservedBytes();
        for (BigInteger rank : ranksFor.apply(count)) {
            budget.reserve(64L * rooms.size());
            digits.add(radix.digits(rank));
            tilings.add(new Arrangement(counting.plan.puzzle(), budget));
        }
        bytes = budget.reservedBytes() - before;
        return picksIn(rooms.size() - 1);
    }

    /** A method that ran out of memory may have left pieces in the room. */
    private Picks picksIn(int index) {
        Cover room = rooms.get(index);
        tilings.forEach(
                tiling -> IntStream.range(0, room.items()).map(room::cellOf).forEach(tiling::lift));
        return new Picks(digits.stream().map(rank -> rank.get(index)).toList(), tilings);
    }

    private Arrangement withForcedPieces(Arrangement rest) {
        if (counting.forced.coveredCells() == 0) {
            return rest;
        }
        Arrangement whole = counting.forced.on(counting.forced.puzzle(), budget);
        whole.layAll(rest, 0, 0);
        return whole;
    }
}
