package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.collections.Buckets;
import dev.gridsolver.collections.KeyIds;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A sweep's layer for large pieces, where only a few of the possible keys occur as frontiers. A frontier waits in
 * {@link Buckets} for its first uncovered item, so the steps that it would only pass cost nothing. There it is merged
 * with its equals. A move that leaves {@link DeadCells}, as most moves of large pieces do, is dropped. The parts of a
 * bucket are taken in parallel.
 */
public final class BucketLayer implements LargeLayer {
    public static final FrontierSweep.Method SWEEP = new FrontierSweep.Method(BucketLayer::new, FrontierSweep.LARGE);

    private final FrontierEncoding steps;
    private final Budget budget;
    /** The OR of the top limbs of all counts so far. */
    private final AtomicLong topBits = new AtomicLong();

    private Buckets buckets;
    private int item;
    private int mostMoves = 1;

    public BucketLayer(FrontierCounts layer, FrontierEncoding steps, int item, Budget budget) {
        this.steps = steps;
        this.item = item;
        this.budget = budget;
        buckets = new Buckets(1, layer.limbsAfterStep(), budget);
        Buckets.Writer writer = buckets.writer();
        long[] flags = flagsFrom(item);
        long[] count = new long[buckets.valueLongs];
        for (int entry = 0; entry < layer.size(); entry++) {
            Arrays.fill(count, 0);
            layer.addCountTo(entry, count);
            file(writer, item, layer.firstWord(entry), flags, count, 0);
            budget.spend(2 + count.length);
        }
    }

    @Override
    public int advance(int from, int end) {
        CellStep step = steps.at(item, budget);
        if (step.words > 1 || item >= steps.firstNotToSkip()) {
            return item;
        }
        long entries = buckets.collect(item);
        mostMoves = Math.max(mostMoves, step.maxMoves());
        refileIfNeeded(entries);

        long[] flags = flagsFrom(item + 1);
        boolean whole = entries < Buckets.ENTRIES_PER_PART;
        try (MemoryAccount memory = budget.openAccount()) {
            MoveTable table = MoveTable.of(steps, step, item, entries, memory, budget);
            budget.inParallel(
                    whole ? 1 : buckets.parts,
                    buckets.mostWriters(budget),
                    worker -> new Merger(step, table, flags, whole, memory, worker)::take);
        }
        return ++item;
    }

    /** Files everything anew if the parts have grown too large, or the counts too long. */
    private void refileIfNeeded(long entries) {
        int parts = buckets.partsFor(entries);
        boolean overflows = mayOverflow();
        if (overflows || parts > buckets.parts) {
            Buckets larger = new Buckets(parts, buckets.valueLongs + (overflows ? 1 : 0), budget);
            Buckets.Writer writer = larger.writer();
            long[] count = new long[larger.valueLongs];
            buckets.forEach(item, true, budget, (bucket, chunk, value) -> {
                Arrays.fill(count, 0);
                Limbs.add(chunk, value, buckets.valueLongs, count, 0, count.length);
                writer.file(bucket, chunk[value - 1], count, 0);
            });
            buckets = larger;
            buckets.collect(item);
            topBits.set(overflows ? topBits.get() >>> Limbs.BITS : topBits.get());
        }
    }

    /** A frontier is reached from no more frontiers than there are moves at the items that it may have passed. */
    private boolean mayOverflow() {
        return topBits.get() > (1L << 62) / Long.SIZE / mostMoves;
    }

    @Override
    public void copyTo(FrontierCounts layer) {
        long[] passed = flagsFrom(item);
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
        buckets.close();
    }

    /**
     * The flags of the items from this one on, in the keys before its step. A 0 ends the items that a frontier may
     * skip.
     */
    private long[] flagsFrom(int first) {
        long[] flags = new long[Long.SIZE + 1];
        for (int ahead = 0; ahead < Long.SIZE && first + ahead < steps.firstNotToSkip(); ahead++) {
            flags[ahead] = steps.flagBefore(first, first + ahead);
        }
        return flags;
    }

    private static void file(Buckets.Writer writer, int first, long key, long[] flags, long[] counts, int from) {
        long rest = key;
        int ahead = 0;
        while ((rest & flags[ahead]) != 0) {
            rest ^= flags[ahead++];
        }
        writer.file(first + ahead, rest, counts, from);
    }

    /** One thread's tables for the step. */
    private final class Merger {
        private final CellStep step;
        private final @Nullable MoveTable table;
        private final long[] scratch;
        private final long[] flags;
        private final boolean allParts;
        private final MemoryAccount memory;
        private final Budget worker;
        private final Buckets.Writer writer;
        private final int limbs = buckets.valueLongs;
        private final KeyIds keys = new KeyIds(256);
        private final long[] successors;
        private final int[] unusedMoves;
        private long[] counts = {};

        Merger(
                CellStep step,
                @Nullable MoveTable table,
                long[] flags,
                boolean allParts,
                MemoryAccount memory,
                Budget worker) {
            this.memory = memory;
            this.step = step;
            this.table = table;
            scratch = table == null ? new long[0] : new long[table.rowLongs];
            this.flags = flags;
            this.allParts = allParts;
            this.worker = worker;
            writer = buckets.writer();
            successors = new long[step.maxMoves()];
            unusedMoves = new int[step.maxMoves()];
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
                memory.reserve(more);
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
            int moves = table == null
                    ? step.successors(key, successors)
                    : table.successors(key, scratch, successors, unusedMoves);
            for (int move = 0; move < moves; move++) {
                file(writer, item + 1, successors[move], flags, counts, id * limbs);
            }
            worker.spend((table == null ? step.work() / 2 : table.work()) + moves * (1L + limbs / 8));
        }
    }
}
