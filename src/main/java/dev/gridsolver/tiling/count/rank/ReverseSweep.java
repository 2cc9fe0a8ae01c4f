package dev.gridsolver.tiling.count.rank;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.sweep.FrontierCounts;
import dev.gridsolver.tiling.count.sweep.FrontierEncoding;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/**
 * Shows a visitor the layers of a {@link FrontierSweep} from the last to the first. It keeps checkpoints, as many as
 * fit in memory, and sweeps again between them, so less memory costs more passes and changes nothing else.
 *
 * <p>A second pass takes only the frontiers that can lead to the visitor's current ones. Over a few steps, those are a
 * small part of a wide layer.
 */
final class ReverseSweep {
    /**
     * Checkpoints take up to one part in this many of the free memory, leaving the rest for the passes between them.
     */
    private static final int MEMORY_PARTS = 3;
    /** Beyond this, another pass is quicker than filling more memory. */
    private static final long MAX_CHECKPOINT_BYTES = 256L << 20;

    private static final int LONGEST_STAGE = 16;
    private static final int FURTHEST_FILTERED = 64;

    /** Follows some frontiers backwards. */
    interface Visitor {
        /** Takes the layer before an item's step, or the final layer, and tells whether to go on. */
        boolean visit(int item, FrontierCounts layer);

        /** The first long of each key that it has come to. */
        LongStream keys();
    }

    /** The layer before an item's step. */
    private record Checkpoint(int item, FrontierCounts layer) {}

    private final FrontierEncoding steps;
    private final FrontierSweep.Method method;
    private final Visitor visitor;
    private final Budget budget;

    ReverseSweep(FrontierEncoding steps, FrontierSweep.Method method, Visitor visitor, Budget budget) {
        this.steps = steps;
        this.method = method;
        this.visitor = visitor;
        this.budget = budget;
    }

    void run() {
        visitBackwards(new Checkpoint(0, FrontierCounts.start(budget)), steps.count() + 1);
    }

    private boolean visitBackwards(Checkpoint start, int to) {
        if (to - start.item() == 1) {
            budget.progress().noteFraction(1 - start.item() / (2.0 * steps.count() + 1));
            return visitor.visit(start.item(), start.layer());
        }
        FrontierCounts relevant = relevantPart(start.layer(), start.item(), to);
        List<Checkpoint> checkpoints = sweep(relevant, start.item(), to);
        boolean goOn = !checkpoints.isEmpty();
        for (int index = checkpoints.size() - 1, end = to; index >= 0 && goOn; index--) {
            Checkpoint checkpoint = checkpoints.remove(index);
            goOn = visitBackwards(checkpoint, end);
            end = checkpoint.item();
            if (checkpoint.layer() != start.layer()) {
                checkpoint.layer().close();
            }
        }
        return goOn;
    }

    /**
     * The frontiers of a layer that may lead to the visitor's, which lie before a later item. It is the layer itself if
     * that is small or far.
     */
    private FrontierCounts relevantPart(FrontierCounts all, int item, int to) {
        if (to > steps.count() || to - item > FURTHEST_FILTERED || all.size() < FrontierSweep.LARGE) {
            return all;
        }
        LongPredicate mayLead = steps.leadsTo(visitor.keys().distinct().toArray(), item, to, budget);
        FrontierCounts part = new FrontierCounts(budget);
        part.clear(all.keyLongs(), all.limbs(), 1);
        long[] key = new long[all.keyLongs()];
        for (int entry = 0; entry < all.size(); entry++) {
            if (mayLead.test(all.firstWord(entry))) {
                all.readKey(entry, key);
                part.add(key, all, entry);
            }
            budget.spend(2);
        }
        return part;
    }

    /**
     * At least two checkpoints, the first at {@code from} and all before {@code to}; or none if no frontier gets
     * through.
     */
    private List<Checkpoint> sweep(FrontierCounts start, int from, int to) {
        FrontierSweep.Method form = to - from > LONGEST_STAGE ? method : FrontierSweep.Method.PLAIN;
        FrontierSweep sweep = new FrontierSweep(steps, start, from, form, budget);
        List<Checkpoint> checkpoints = new ArrayList<>();
        FrontierCounts layer = start;
        int stages = 1;
        long held = 0;
        for (int item = from; ; ) {
            int next = item;
            for (int stage = 0; stage < stages && next < to; stage++) {
                // A stage that reached the end at once would gain nothing.
                next = stageEnd(next, layer.size(), item == from ? Math.max(next + 1, (from + to) / 2) : to);
            }
            checkpoints.add(new Checkpoint(item, layer));
            while (checkpoints.size() > 2 && isTooMuch(held)) {
                held -= dropEverySecond(checkpoints);
                stages *= 2;
            }
            if (next == to) {
                break;
            }
            sweep.advanceTo(next, 2.0 * steps.count() + 1);
            if (sweep.isOver()) {
                return List.of();
            }
            FrontierCounts whole = sweep.snapshot();
            layer = relevantPart(whole, next, to);
            if (layer != whole) {
                whole.close();
                sweep.discard();
                sweep = new FrontierSweep(steps, layer, next, form, budget);
            }
            held += layer.bytes();
            item = next;
        }
        sweep.discard();
        return checkpoints;
    }

    /**
     * Where the next checkpoint lies. Small layers are all kept. After a large one, a stage ends before its steps touch
     * more flags than 3/4 of the base 2 logarithm of the layer's size.
     */
    private int stageEnd(int item, int frontiers, int limit) {
        int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros(frontiers);
        int end = item + 1;
        while (frontiers >= FrontierSweep.LARGE
                && end < Math.min(Math.min(limit, steps.count()), item + LONGEST_STAGE)
                && Long.bitCount(steps.touchedFlags(item, end + 1, budget) & ~steps.counterBits())
                        <= sizeBits * 3 / 4) {
            end++;
        }
        return end;
    }

    private boolean isTooMuch(long held) {
        return held > MAX_CHECKPOINT_BYTES || !budget.tryRaiseFor(held * (MEMORY_PARTS - 1));
    }

    /** Keeps the first, and the one that the sweep may still be reading. Gives the bytes that it has freed. */
    private static long dropEverySecond(List<Checkpoint> checkpoints) {
        long freed = 0;
        for (int index = checkpoints.size() - 2; index > 0; index -= 2) {
            FrontierCounts dropped = checkpoints.remove(index).layer();
            freed += dropped.bytes();
            dropped.close();
        }
        return freed;
    }
}
