package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.Buckets;
import dev.gridsolver.collections.KeyIds;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The sweep for large pieces, whose frontiers are few among all that could be written. A frontier waits in {@link Buckets} for
 * its first uncovered item, so the steps that it would only pass cost nothing. There it is merged with its equals. A move that
 * leaves {@link DeadCells}, as most moves of large pieces do, is dropped. The parts of a bucket are taken in parallel.
 */
public final class BucketLayer implements LargeLayer {
    public static final FrontierSweep.Method SWEEP = new FrontierSweep.Method(BucketLayer::new, FrontierSweep.LARGE);

    private static final int ENTRIES_PER_PART = 4096;
    private static final int MOST_PARTS = 128;
    private static final int WORTH_A_TABLE = 1000;

    private final FrontierEncoding steps;
    private final Budget budget;
    /** All the bits of the top limbs so far. */
    private final AtomicLong topBits = new AtomicLong();

    private final AtomicLong stepBytes = new AtomicLong();

    private Buckets buckets;
    private int item;
    private int mostMoves = 1;

    public BucketLayer(FrontierCounts layer, FrontierEncoding steps, int item, Budget budget) {
        this.steps = steps;
        this.item = item;
        this.budget = budget;
        buckets = new Buckets(1, layer.limbsAfterStep());
        Buckets.Writer writer = buckets.writer(budget);
        long[] slots = slotsFrom(item);
        long[] count = new long[buckets.valueLongs];
        for (int address = layer.first(); address != FrontierCounts.END; address = layer.next(address)) {
            Arrays.fill(count, 0);
            layer.addCountTo(address, count);
            file(writer, item, layer.firstWord(address), slots, count, 0);
            budget.spend(2 + count.length);
        }
    }

    @Override
    public int advance(int from, int end) {
        CellStep step = steps.at(item, budget);
        if (step.words > 1 || item >= steps.firstNotToSkip()) {
            return item;
        }
        long entries = buckets.close(item);
        mostMoves = Math.max(mostMoves, step.maxMoves());
        refileIfNeeded(entries);
        MoveTable table = entries < WORTH_A_TABLE ? null : tableOf(step);
        long[] slots = slotsFrom(item + 1);
        boolean whole = entries < ENTRIES_PER_PART;
        budget.inParallel(
                whole ? 1 : buckets.parts,
                buckets.mostWriters(budget),
                worker -> new Merger(step, table, slots, whole, worker)::take);
        budget.release(stepBytes.getAndSet(0));
        return ++item;
    }

    private MoveTable tableOf(CellStep step) {
        DeadCells dead = steps.leavesDeadCells() ? steps.deadCellsBefore(item + 1, -1, budget) : DeadCells.UNKNOWN;
        long bytes = MoveTable.bytesFor(step, dead);
        budget.reserve(bytes);
        budget.spend(bytes / 64);
        stepBytes.addAndGet(bytes);
        return new MoveTable(step, dead, steps.overdueAfter(item, budget));
    }

    /** Files everything anew if the parts have grown too large, or the counts too long. */
    private void refileIfNeeded(long entries) {
        int parts = (int) Math.max(buckets.parts, Math.min(MOST_PARTS, Long.highestOneBit(entries / ENTRIES_PER_PART)));
        boolean overflows = mayOverflow();
        if (overflows || parts > buckets.parts) {
            Buckets larger = new Buckets(parts, buckets.valueLongs + (overflows ? 1 : 0));
            Buckets.Writer writer = larger.writer(budget);
            long[] count = new long[larger.valueLongs];
            buckets.forEach(item, true, budget, (bucket, chunk, value) -> {
                Arrays.fill(count, 0);
                Limbs.add(chunk, value, buckets.valueLongs, count, 0, count.length);
                writer.file(bucket, chunk[value - 1], count, 0);
            });
            buckets = larger;
            buckets.close(item);
            topBits.set(overflows ? topBits.get() >>> Limbs.BITS : topBits.get());
        }
    }

    /** A frontier is reached from no more frontiers than there are moves at the items that it may have passed. */
    private boolean mayOverflow() {
        return topBits.get() > (1L << 62) / Long.SIZE / mostMoves;
    }

    @Override
    public void copyTo(FrontierCounts layer) {
        long[] passed = slotsFrom(item);
        for (int ahead = 1; ahead < passed.length; ahead++) {
            passed[ahead] |= passed[ahead - 1];
        }
        layer.clear(1, buckets.valueLongs + (mayOverflow() ? 1 : 0), 1);
        long[] key = new long[1];
        buckets.forEach(item, false, budget, (bucket, chunk, value) -> {
            key[0] = chunk[value - 1] | (bucket == item ? 0 : passed[bucket - item - 1]);
            layer.add(key, chunk, value, buckets.valueLongs);
        });
    }

    @Override
    public long bytes() {
        return buckets.bytes();
    }

    @Override
    public void discard() {
        buckets.discard(budget);
    }

    /** The bits of the items from this one on, in the keys before its step; then 0, for one that nothing can have covered. */
    private long[] slotsFrom(int first) {
        long[] slots = new long[Long.SIZE + 1];
        for (int ahead = 0; ahead < Long.SIZE && first + ahead < steps.firstNotToSkip(); ahead++) {
            slots[ahead] = steps.slotBefore(first, first + ahead);
        }
        return slots;
    }

    private static void file(Buckets.Writer writer, int first, long key, long[] slots, long[] counts, int from) {
        long rest = key;
        int ahead = 0;
        while ((rest & slots[ahead]) != 0) {
            rest ^= slots[ahead++];
        }
        writer.file(first + ahead, rest, counts, from);
    }

    /** One thread's tables for the step. */
    private final class Merger {
        private final CellStep step;
        private final @Nullable MoveTable table;
        private final long[] scratch;
        private final long[] slots;
        private final boolean allParts;
        private final Budget worker;
        private final Buckets.Writer writer;
        private final int limbs = buckets.valueLongs;
        private final KeyIds keys = new KeyIds(256);
        private final long[] successors;
        private long[] counts = {};

        Merger(CellStep step, @Nullable MoveTable table, long[] slots, boolean allParts, Budget worker) {
            this.step = step;
            this.table = table;
            scratch = table == null ? new long[0] : new long[table.rowLongs];
            this.slots = slots;
            this.allParts = allParts;
            this.worker = worker;
            writer = buckets.writer(worker);
            successors = new long[step.maxMoves()];
        }

        void take(int part) {
            keys.clear(keys.size());
            for (int next = part; next < (allParts ? buckets.parts : part + 1); next++) {
                buckets.chunks(item, next).forEach(this::merge);
                buckets.chunks(item, next).clear();
            }
            long top = 0;
            for (int id = 0; id < keys.size(); id++) {
                expand(id);
                top |= counts[id * limbs + limbs - 1];
            }
            topBits.accumulateAndGet(top, (left, right) -> left | right);
        }

        private void merge(long[] chunk) {
            int needed = (keys.size() + chunk.length / buckets.stride) * limbs;
            if (counts.length < needed) {
                long more = (2L * needed - counts.length) * (limbs * Long.BYTES + KeyIds.BYTES_PER_KEY) / limbs;
                worker.reserve(more);
                stepBytes.addAndGet(more);
                counts = Arrays.copyOf(counts, 2 * needed);
            }
            for (int at = Buckets.FIRST, end = (int) chunk[0]; at < end; at += buckets.stride) {
                int known = keys.size();
                int id = keys.idOf(chunk[at - 1]);
                if (limbs == 1) {
                    counts[id] = chunk[at] + (id < known ? counts[id] : 0);
                } else if (id < known) {
                    Limbs.add(chunk, at, limbs, counts, id * limbs, limbs);
                } else {
                    System.arraycopy(chunk, at, counts, id * limbs, limbs);
                }
            }
            worker.spend(chunk[0] / 3);
            writer.recycle(chunk);
        }

        private void expand(int id) {
            long key = keys.key(id);
            int moves = table == null ? step.successors(key, successors) : table.successors(key, scratch, successors);
            for (int move = 0; move < moves; move++) {
                file(writer, item + 1, successors[move], slots, counts, id * limbs);
            }
            worker.spend((table == null ? step.work() / 2 : table.work()) + moves * (1L + limbs / 8));
        }
    }
}
