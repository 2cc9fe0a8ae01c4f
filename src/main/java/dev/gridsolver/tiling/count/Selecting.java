package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.Selection;
import dev.gridsolver.tiling.count.rank.MixedRadix;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays the tilings that have given ranks. A rank has a digit for each component, so it needs every component's count.
 * The last component, which is the dearest, is counted and unranked in one go; the others are counted before it and
 * unranked after it.
 */
public final class Selecting {

    private final Counting counting;
    private final Function<BigInteger, List<BigInteger>> ranksFor;
    private final Budget budget;
    private final List<SweepOrder> components;
    private final List<List<BigInteger>> digits = new ArrayList<>();
    private final List<Arrangement> tilings = new ArrayList<>();
    private BigInteger count = BigInteger.ZERO;

    /** Holds the tilings, which are made inside a counting method's memory scope and outlive it. */
    private final MemoryAccount memory;

    private Selecting(Counting counting, Function<BigInteger, List<BigInteger>> ranksFor, Budget budget) {
        this.counting = counting;
        this.ranksFor = ranksFor;
        this.budget = budget;
        memory = budget.openAccount();
        components = counting.plan().parts();
    }

    /** {@code ranksFor} picks the ranks once it is told the count. */
    public static Selection<Arrangement> select(
            Counting counting, Function<BigInteger, List<BigInteger>> ranksFor, Budget budget) {
        return new Selecting(counting, ranksFor, budget).select();
    }

    private Selection<Arrangement> select() {
        int last = components.size() - 1;
        double othersShare = (1
                        - components.get(last).items()
                                / Math.max(1.0, counting.plan().order().length))
                / 2;
        List<BigInteger> counts = counting.countEach(components.subList(0, last), othersShare, budget);
        if (counts.contains(BigInteger.ZERO)) {
            return new Selection<>(BigInteger.ZERO, List.of());
        }
        budget.progress()
                .stage(
                        othersShare,
                        1 - othersShare,
                        () -> CountingMethod.unrank(
                                counting.ladder(), components.get(last), ofLast -> pickRanks(counts, ofLast), budget));

        for (int component = 0; component < last && !tilings.isEmpty(); component++) {
            int index = component;
            double done = 1 - othersShare * (last - component) / last;
            budget.progress()
                    .stage(
                            done,
                            done,
                            () -> CountingMethod.unrank(
                                    counting.ladder(), components.get(index), known -> picksIn(index), budget));
        }
        return new Selection<>(
                count, tilings.stream().map(this::withForcedPieces).toList());
    }

    private Picks pickRanks(List<BigInteger> otherCounts, BigInteger lastCount) {
        MixedRadix radix = new MixedRadix(
                Stream.concat(otherCounts.stream(), Stream.of(lastCount)).toList(), budget);
        count = radix.product();
        digits.clear();
        tilings.clear();
        memory.release(memory.bytes());
        for (BigInteger rank : ranksFor.apply(count)) {
            memory.reserve(64L * components.size());
            digits.add(radix.digits(rank));
            tilings.add(budget.charging(
                    memory, () -> new Arrangement(counting.plan().model(), budget)));
        }

        return picksIn(components.size() - 1);
    }

    /** A counting method that ran out of memory may have left pieces in the component. */
    private Picks picksIn(int index) {
        SweepOrder component = components.get(index);
        tilings.forEach(tiling ->
                IntStream.range(0, component.items()).map(component::cellOf).forEach(tiling::lift));
        return new Picks(digits.stream().map(rank -> rank.get(index)).toList(), tilings);
    }

    private Arrangement withForcedPieces(Arrangement rest) {
        if (counting.forced().coveredCells() == 0) {
            return rest;
        }
        Arrangement whole = counting.forced().on(counting.forced().model(), budget);
        whole.layAll(rest, 0, 0);
        return whole;
    }
}
