package dev.gridsolver.tiling.count.rank;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import dev.gridsolver.tiling.count.sweep.FrontierCounts;
import dev.gridsolver.tiling.count.sweep.FrontierEncoding;
import dev.gridsolver.tiling.count.sweep.FrontierSweep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Shows a visitor the layers of a {@link FrontierSweep} from the last to the first. It keeps checkpoints, as many as fit in memory,
 * and sweeps again between them, so less memory costs more passes and changes nothing else.
 *
 * <p>A second pass takes only the frontiers that can lead to those that the visitor has come to: the ones that agree with them in
 * every slot that the pass leaves alone. Over a few steps those are a small part of a wide layer.
 */
final class ReverseSweep {
    /** Checkpoints take up to one part in this many of the free memory, leaving the rest for the passes between them. */
    private static final int MEMORY_PARTS = 3;
    /** Beyond this, another pass is quicker than filling more memory. */
    private static final long MAX_CHECKPOINT_BYTES = 256L << 20;

    private static final int LONGEST_STAGE = 16;

    /** Follows some frontiers backwards. */
    interface Visitor {
        /** Takes the layer before an item's step, or the final layer, and tells whether to go on. */
        boolean visit(int item, FrontierCounts layer);

        /** The first long of each key that it has come to. */
        LongStream keys();
    }

    /** A layer, and the slots that the steps from there to the next checkpoint touch: all, if keys are longer than a long. */
    private record Checkpoint(int item, FrontierCounts layer, long touched) {}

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
        visitBackwards(new Checkpoint(0, FrontierCounts.start(budget), -1), steps.count() + 1);
    }

    private boolean visitBackwards(Checkpoint start, int to) {
        if (to - start.item() == 1) {
            budget.progress().noteFraction(1 - start.item() / (2.0 * steps.count() + 1));
            return visitor.visit(start.item(), start.layer());
        }
        FrontierCounts relevant = to > steps.count() || start.touched() == -1 ? start.layer() : relevantPart(start);
        List<Checkpoint> checkpoints = sweep(relevant, start.item(), to);
        boolean goOn = !checkpoints.isEmpty();
        for (int index = checkpoints.size() - 1, end = to; index >= 0 && goOn; index--) {
            Checkpoint checkpoint = checkpoints.remove(index);
            goOn = visitBackwards(checkpoint, end);
            end = checkpoint.item();
            if (checkpoint.layer() != start.layer()) {
                checkpoint.layer().discard();
            }
        }
        return goOn;
    }

    private FrontierCounts relevantPart(Checkpoint start) {
        KeyIds wanted = new KeyIds(64);
        visitor.keys().forEach(key -> wanted.idOf(key & ~start.touched()));
        FrontierCounts all = start.layer();
        FrontierCounts part = new FrontierCounts(budget);
        part.clear(1, all.limbs(), 1);
        for (int address = all.first(); address != FrontierCounts.END; address = all.next(address)) {
            if (wanted.find(all.firstWord(address) & ~start.touched()) >= 0) {
                part.add(new long[] {all.firstWord(address)}, all, address);
            }
            budget.spend(1);
        }
        return part;
    }

    /** At least two checkpoints, the first at {@code from} and all before {@code to}; or none if no frontier gets through. */
    private List<Checkpoint> sweep(FrontierCounts start, int from, int to) {
        FrontierSweep sweep = new FrontierSweep(
                steps, start, from, to - from > LONGEST_STAGE ? method : FrontierSweep.Method.PLAIN, budget);
        List<Checkpoint> checkpoints = new ArrayList<>();
        FrontierCounts layer = start;
        int stages = 1;
        long held = 0;
        for (int item = from; ; ) {
            int next = item;
            long touched = 0;
            for (int stage = 0; stage < stages && next < to; stage++) {
                // A stage that reached the end at once would gain nothing.
                int end = stageEnd(next, layer.size(), item == from ? Math.max(next + 1, (from + to) / 2) : to);
                touched |= steps.touchedSlots(next, Math.min(end, steps.count()), budget);
                next = end;
            }
            checkpoints.add(new Checkpoint(item, layer, touched));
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
            layer = sweep.snapshot();
            held += layer.bytes();
            item = next;
        }
        sweep.discard();
        return checkpoints;
    }

    /** Small layers are all kept. Between large ones lie as many steps as touch slots for 3/4 of the bits in the layer's size. */
    private int stageEnd(int item, int frontiers, int limit) {
        int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros(frontiers);
        int end = item + 1;
        while (frontiers >= FrontierSweep.LARGE
                && end < Math.min(Math.min(limit, steps.count()), item + LONGEST_STAGE)
                && Long.bitCount(steps.touchedSlots(item, end + 1, budget)) <= sizeBits * 3 / 4) {
            end++;
        }
        return end;
    }

    private boolean isTooMuch(long held) {
        return held > MAX_CHECKPOINT_BYTES || !budget.tryRaiseFor(held * (MEMORY_PARTS - 1));
    }

    private static long dropEverySecond(List<Checkpoint> checkpoints) {
        List<Checkpoint> all = List.copyOf(checkpoints);
        checkpoints.clear();
        long freed = 0;
        for (int index = 0; index < all.size(); index += 2) {
            Checkpoint kept = all.get(index);
            long touched = kept.touched();
            if (index + 1 < all.size()) {
                touched |= all.get(index + 1).touched();
                freed += all.get(index + 1).layer().bytes();
                all.get(index + 1).layer().discard();
            }
            checkpoints.add(new Checkpoint(kept.item(), kept.layer(), touched));
        }
        return freed;
    }
}
