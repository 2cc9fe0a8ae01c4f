package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import java.math.BigInteger;

/**
 * Backtracking on the first uncovered cell, with every branch advanced together, a cell at a time, so that equal
 * frontiers merge. It takes any pieces and limits, and its cost is the sum of the layers' sizes. There is no recursion,
 * so no board is too long.
 */
final class Sweep {

    private final Budget budget;
    private Layer spare;
    private Layer latest;

    Sweep(Budget budget) {
        this.budget = budget;
        spare = new Layer(budget);
        latest = new Layer(budget);
    }

    /** The number of exact covers. While there are many frontiers, a {@link BlockSweep} takes over if it can. */
    static BigInteger count(Cover cover, int blockThreshold, Budget budget) {
        Steps steps = new Steps(cover, budget);
        Sweep sweep = new Sweep(budget);
        Layer layer = Layer.start(budget);
        long threshold = blockThreshold;
        int item = 0;
        while (item < steps.count() && layer.size() > 0) {
            Step step = steps.at(item);
            if (layer.size() >= threshold && step.words == 1) {
                BlockSweep blocks = new BlockSweep(layer, steps, item, budget);
                item = blocks.advanceWhileItPays(blockThreshold);
                layer = blocks.copyTo(sweep.latest);
                threshold = Math.max(blockThreshold, 2L * layer.size());
            } else {
                layer = sweep.advance(layer, step);
                item++;
            }
            budget.reportFraction((double) item / steps.count());
        }
        return total(layer, budget);
    }

    static BigInteger total(Layer layer, Budget budget) {
        BigInteger total = BigInteger.ZERO;
        for (int address = layer.first(); address != Layer.END; address = layer.next(address)) {
            total = total.add(layer.count(address));
            budget.spend(8 + layer.limbs());
        }
        return total;
    }

    /** The layer after a step. It is overwritten by the call after the next. */
    Layer advance(Layer source, Step step) {
        Layer target = spare;
        spare = latest;
        latest = target;
        target.clear(step.words, source.limbsAfterStep(), source.size());
        long[] key = new long[step.words];
        long[] successor = new long[step.words];
        int workPerMove = 1 + (step.words + target.limbs()) / 8;
        for (int address = source.first(); address != Layer.END; address = source.next(address)) {
            source.readKey(address, key);
            int work = step.work();
            int move = Step.NO_MOVE;
            while ((move = step.nextMove(key, move, successor)) != Step.NO_MOVE) {
                target.add(successor, source, address);
                work += workPerMove;
            }
            budget.spend(work);
        }
        return target;
    }
}
