package dev.gridsolver.tiling.count.rank;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.LongTable;
import dev.gridsolver.tiling.count.sweep.CellStep;
import dev.gridsolver.tiling.count.sweep.FrontierCounts;
import dev.gridsolver.tiling.count.sweep.FrontierEncoding;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Picks;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * Finds the tilings with given ranks, without making those in between. It walks back from the final layer: the ways to
 * reach a frontier are shared out among the moves that lead to it, in order, and a rank falls in one move's share.
 *
 * <p>So tilings are ordered by how often they use the limited pieces, then by the move at the last cell, at the one
 * before, and so on. That depends on the plan alone.
 */
public final class Unranking implements ReverseSweep.Visitor {

    private static final long[] NO_COUNT = {0};

    /** A move from an entry of the layer before. */
    private record Arrival(int move, int entry) {}

    /** One tiling on its way back: the frontier that it has come to, and its rank among the ways to reach that. */
    private static final class Trail {
        final Arrangement tiling;
        BigInteger rank;
        long[] key = {};

        Trail(Arrangement tiling, BigInteger rank) {
            this.tiling = tiling;
            this.rank = rank;
        }
    }

    private final FrontierEncoding steps;
    private final Function<BigInteger, Picks> pick;
    private final Budget budget;
    private final FrontierCounts wanted;
    private final List<Trail> trails = new ArrayList<>();
    private BigInteger count = BigInteger.ZERO;

    /** {@code pick} is called once with the count. If the count is 0, it may not be called at all. */
    public Unranking(SweepOrder order, Function<BigInteger, Picks> pick, Budget budget) {
        this.pick = pick;
        this.budget = budget;
        steps = new FrontierEncoding(order);
        wanted = new FrontierCounts(budget);
    }

    /** Lays the tilings that were picked, and gives the number of all. */
    public BigInteger run(FrontierSweep.Method method) {
        new ReverseSweep(steps, method, this, budget).run();
        return count;
    }

    @Override
    public LongStream keys() {
        return trails.stream().mapToLong(trail -> trail.key[0]);
    }

    @Override
    public boolean visit(int item, FrontierCounts layer) {
        if (item == steps.count()) {
            begin(layer);
        } else {
            stepBack(steps.at(item, budget), layer);
        }
        return !trails.isEmpty();
    }

    private void begin(FrontierCounts last) {
        count = last.total();
        List<Arrival> ends = new ArrayList<>();
        budget.reserve(32L * last.size());
        for (int entry = 0; entry < last.size(); entry++) {
            ends.add(new Arrival(CellStep.PASS, entry));
        }
        ends.sort(Comparator.comparing(end -> keyOf(last, end.entry(), last.keyLongs()), Arrays::compareUnsigned));
        Picks picks = pick.apply(count);
        for (int index = 0; index < picks.ranks().size(); index++) {
            Trail trail = new Trail(picks.tilings().get(index), picks.ranks().get(index));
            follow(trail, ends, last, last.keyLongs());
            trails.add(trail);
        }
    }

    private void stepBack(CellStep step, FrontierCounts before) {
        wanted.clear(step.words, 1, trails.size());
        Map<Integer, List<Arrival>> arrivals = new HashMap<>();
        List<List<Arrival>> ofTrail = new ArrayList<>();
        for (Trail trail : trails) {
            ofTrail.add(arrivals.computeIfAbsent(wanted.add(trail.key, NO_COUNT, 0, 1), key -> new ArrayList<>()));
        }
        long[] key = new long[step.words];
        long[] successor = new long[step.words];
        for (int entry = 0; entry < before.size(); entry++) {
            before.readKey(entry, key);
            int move = CellStep.NO_MOVE;
            while ((move = step.nextMove(key, move, successor)) != CellStep.NO_MOVE) {
                int target = wanted.find(successor);
                if (target != LongTable.ABSENT) {
                    Objects.requireNonNull(arrivals.get(target)).add(new Arrival(move, entry));
                }
            }
            budget.spend(step.work());
        }
        // A counter that stops at its min lets two frontiers arrive by one move, and a layer's own order varies with
        // the threads.
        arrivals.values()
                .forEach(list -> list.sort(Comparator.comparingInt(Arrival::move)
                        .thenComparing(
                                arrival -> keyOf(before, arrival.entry(), step.words), Arrays::compareUnsigned)));
        for (int index = 0; index < trails.size(); index++) {
            int move = follow(trails.get(index), ofTrail.get(index), before, step.words);
            if (move != CellStep.PASS) {
                trails.get(index).tiling.lay(step.option(move));
            }
        }
    }

    /** Takes a trail back along the arrival in whose share its rank falls, and returns that move. */
    private int follow(Trail trail, List<Arrival> arrivals, FrontierCounts before, int words) {
        int index = 0;
        for (; index < arrivals.size() - 1; index++) {
            BigInteger share = before.count(arrivals.get(index).entry());
            budget.spend(8 + before.limbs());
            if (trail.rank.compareTo(share) < 0) {
                break;
            }
            trail.rank = trail.rank.subtract(share);
        }
        trail.key = keyOf(before, arrivals.get(index).entry(), words);
        return arrivals.get(index).move();
    }

    private long[] keyOf(FrontierCounts layer, int entry, int words) {
        long[] key = new long[words];
        layer.readKey(entry, key);
        budget.spend(4);
        return key;
    }
}
