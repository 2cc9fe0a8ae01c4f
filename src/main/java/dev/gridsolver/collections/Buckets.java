package dev.gridsolver.collections;

import dev.gridsolver.budget.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The positions of a breadth-first search, filed unmerged under the level at which they are due and a <i>part</i>, which is some bits
 * of a hash of the key. Equal keys so come to lie in one part, which one thread can merge within its cache.
 *
 * <p>Each thread files through a {@link Writer} of its own, in chunks:
 *
 * <pre>
 *   longs in use | key, value | key, value | ...
 * </pre>
 */
public final class Buckets {
    /** The levels that hold entries at one time must span less than this. */
    public static final int AHEAD = 128;

    /** Where a chunk's first value lies. Its key lies just before it. */
    public static final int FIRST = 2;

    private static final int CHUNK_LONGS = 256;
    private static final int LEAST_CHUNK_ENTRIES = 4;

    /** Four times the dozen levels in which a writer has part-filled chunks, so that most of the memory is left for entries. */
    private static final int LEVELS_HELD_PER_WRITER = 48;

    private static final long PART_MULTIPLIER = 0xD6E8FEB86659FD93L;

    /** Is shown a value by its place in a chunk. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int level, long[] chunk, int value);
    }

    public final int parts;
    public final int valueLongs;
    /** From one value of a chunk to the next. */
    public final int stride;

    private final int chunkLongs;
    private final List<List<long[]>> fullChunks = new ArrayList<>();
    private final List<Writer> writers = new ArrayList<>();
    private final AtomicLong bytes = new AtomicLong();
    private int writersLent;

    /** {@code parts} is a power of two. */
    public Buckets(int parts, int valueLongs) {
        this(parts, valueLongs, CHUNK_LONGS);
    }

    /** The same, with chunks of at least so many longs. */
    public Buckets(int parts, int valueLongs, int leastChunkLongs) {
        this.parts = parts;
        this.valueLongs = valueLongs;
        stride = 1 + valueLongs;
        chunkLongs = Math.max(leastChunkLongs, 1 + LEAST_CHUNK_ENTRIES * stride);
        for (int list = 0; list < AHEAD * parts; list++) {
            fullChunks.add(new ArrayList<>());
        }
    }

    /** The most threads that should file at once. The writers that there are have their chunks already. */
    public int mostWriters(Budget budget) {
        long bytesEach = (long) LEVELS_HELD_PER_WRITER * parts * chunkLongs * Long.BYTES;
        return Math.max(writers.size(), budget.threadsFitting(bytesEach));
    }

    /** A writer that no other thread has, until {@link #close}. */
    public synchronized Writer writer(Budget budget) {
        if (writersLent == writers.size()) {
            charge(16L * AHEAD * parts, budget);
            writers.add(new Writer(budget));
        }
        Writer writer = writers.get(writersLent++);
        writer.budget = budget;
        return writer;
    }

    /** Takes back the writers, collects what they hold for a level, and gives the number of its entries. */
    public long close(int level) {
        writersLent = 0;
        long longs = 0;
        for (int list = listOf(level, 0); list < listOf(level, 0) + parts; list++) {
            for (Writer writer : writers) {
                writer.handIn(list);
            }
            for (long[] chunk : fullChunks.get(list)) {
                longs += chunk[0] - 1;
            }
        }
        return longs / stride;
    }

    /** The chunks of a closed level. The reader empties the list, if it has used them up. */
    public List<long[]> chunks(int level, int part) {
        return fullChunks.get(listOf(level, part));
    }

    /** Shows every entry, from the first level that has any. If they are {@code usedUp}, all its memory is given back. */
    public void forEach(int firstLevel, boolean usedUp, Budget budget, Visitor visitor) {
        for (int level = firstLevel; level < firstLevel + AHEAD; level++) {
            close(level);
            for (int part = 0; part < parts; part++) {
                for (long[] chunk : chunks(level, part)) {
                    for (int value = FIRST; value < chunk[0]; value += stride) {
                        visitor.visit(level, chunk, value);
                    }
                    budget.spend(chunk[0]);
                }
                if (usedUp) {
                    charge(-(long) chunks(level, part).size() * chunkLongs * Long.BYTES, budget);
                    chunks(level, part).clear();
                }
            }
        }
        if (usedUp) {
            discard(budget);
        }
    }

    public long bytes() {
        return bytes.get();
    }

    public void discard(Budget budget) {
        charge(-bytes.get(), budget);
    }

    private int listOf(int level, int part) {
        return (level & (AHEAD - 1)) * parts + part;
    }

    private void charge(long amount, Budget budget) {
        budget.reserve(amount);
        bytes.addAndGet(amount);
    }

    /** One thread's unfinished chunks, and those that it may use again. */
    public final class Writer {
        private final long[] @Nullable [] open = new long[AHEAD * parts][];
        private final Deque<long[]> spare = new ArrayDeque<>();
        private Budget budget;

        private Writer(Budget budget) {
            this.budget = budget;
        }

        /** Gives the chunk whose last entry it has become. */
        public long[] file(int level, long key, long[] values, int from) {
            int list = listOf(level, (int) ((key * PART_MULTIPLIER) >>> 40) & (parts - 1));
            long[] chunk = open[list];
            if (chunk == null || chunk[0] + valueLongs >= chunkLongs) {
                chunk = newChunk(list);
            }
            int at = (int) chunk[0];
            chunk[0] = (long) at + stride;
            chunk[at] = key;
            if (valueLongs == 1) {
                chunk[at + 1] = values[from];
            } else {
                System.arraycopy(values, from, chunk, at + 1, valueLongs);
            }
            return chunk;
        }

        public void recycle(long[] chunk) {
            spare.push(chunk);
        }

        private long[] newChunk(int list) {
            handIn(list);
            long[] chunk = spare.poll();
            if (chunk == null) {
                charge((long) chunkLongs * Long.BYTES, budget);
                chunk = new long[chunkLongs];
            }
            chunk[0] = 1;
            open[list] = chunk;
            return chunk;
        }

        private void handIn(int list) {
            long[] chunk = open[list];
            if (chunk != null) {
                synchronized (fullChunks.get(list)) {
                    fullChunks.get(list).add(chunk);
                }
                open[list] = null;
            }
        }
    }
}
